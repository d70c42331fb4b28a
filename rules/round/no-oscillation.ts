import { defineRule } from "../../src/engine/rule.js";
import { percent } from "../../src/text/wording.js";
import { BACKEND, SECURITY } from "./samples.js";

const run = { previous: [{ path: "previous.md", text: SECURITY }] };

export default defineRule({
  meta: {
    description: "Most of the open critical and warning findings of the round before are back.",
    reason: "A fix loop that brings the same findings back will not end by itself.",
    level: "error",
    hint: "Stop the loop and have a person decide: the fixes do not work, or the findings are wrong.",
    options: {
      threshold: {
        type: "number",
        minimum: 0,
        maximum: 1,
        default: 0.6,
        description: "The share of recurring findings above which it reports.",
      },
    },
    examples: { valid: [{ text: BACKEND, run }], invalid: [{ text: SECURITY, run }] },
  },
  create: (context) => ({
    comparison({ recurring, resolved, share }) {
      if (share > context.options.threshold)
        context.report({
          message: `${recurring.length} of the ${recurring.length + resolved.length} earlier findings (${percent(share)}) came back`,
        });
    },
  }),
});
