import { defineRule } from "../../src/engine/rule.js";
import { shorten } from "../../src/text/wording.js";
import { flowWith } from "./samples.js";

export default defineRule({
  meta: {
    description: "A flow or node name that is not wholly letters, digits, hyphens and underscores.",
    reason: "These names end up in shell commands and paths.",
    level: "error",
    hint: "Use only a-z, A-Z, 0-9, `-` and `_`.",
    examples: { valid: [flowWith()], invalid: [flowWith({ name: "../ship" })] },
  },
  create: (context) => ({
    flow({ name, nodes }) {
      for (const named of [name, ...nodes]) {
        if (!/^[\w-]+$/.test(named.name))
          context.report({
            node: named,
            message: `${JSON.stringify(shorten(named.name))} is no safe name for a ${named === name ? "flow" : "node"}`,
          });
      }
    },
  }),
});
