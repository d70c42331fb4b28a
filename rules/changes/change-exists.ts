import { defineRule } from "../../src/engine/rule.js";
import { adding } from "./samples.js";

export default defineRule({
  meta: {
    description: "Nothing has changed.",
    reason: "An agent that committed its work must not pass unseen.",
    level: "error",
    hint: "If the work is committed, name the commit that it started from with `--since <ref>`.",
    examples: { valid: [adding("src/pay.ts")], invalid: [""] },
  },
  create: (context) => ({
    change({ files }) {
      if (files.length === 0) context.report({ message: "Nothing has changed" });
    },
  }),
});
