import { defineRule } from "../../src/engine/rule.js";
import { COPY } from "../../src/review/round.js";
import { percent } from "../../src/text/wording.js";
import { BACKEND, SECURITY } from "./samples.js";

export default defineRule({
  meta: {
    description: "Two reviews that are no copies, and still overlap by much.",
    reason: "Independent reviewers seldom choose the same words.",
    level: "warn",
    hint: "Write what your own role sees, in your own words.",
    options: {
      threshold: {
        type: "number",
        minimum: 0,
        maximum: 1,
        default: 0.7,
        description: "The overlap above which it reports.",
      },
    },
    prompt: ({ threshold }) =>
      `Is it in your own words and from your own role's view, sharing at most ${percent(threshold)} of its text with any other review?`,
    examples: {
      valid: [{ text: [SECURITY, BACKEND] }],
      invalid: [{ text: [SECURITY, SECURITY.replace("security", "backend").replace("the key", "a token")] }],
    },
  },
  create: (context) => ({
    round({ overlaps }) {
      for (const { review, earlier, share } of overlaps) {
        if (share > context.options.threshold && share <= COPY)
          context.report({ node: review, message: `The review overlaps ${earlier.source.path} by ${percent(share)}` });
      }
    },
  }),
});
