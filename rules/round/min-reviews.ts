import { defineRule } from "../../src/engine/rule.js";
import { plural } from "../../src/text/wording.js";
import { BACKEND, SECURITY } from "./samples.js";

export default defineRule({
  meta: {
    description: "Too few reviews.",
    reason: "One reviewer's blind spot is the round's blind spot.",
    level: "error",
    hint: "Have a further reviewer, in another role, review the change without seeing the other reviews.",
    options: { min: { type: "integer", minimum: 1, default: 2, description: "The fewest reviews." } },
    examples: { valid: [{ text: [SECURITY, BACKEND] }], invalid: [SECURITY] },
  },
  create: ({ options: { min }, report }) => ({
    round({ reviews: { length } }) {
      if (length < min) report({ message: `The round has ${plural(length, "review")}; it needs ${min}` });
    },
  }),
});
