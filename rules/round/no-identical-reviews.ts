import { defineRule } from "../../src/engine/rule.js";
import { COPY } from "../../src/review/round.js";
import { percent } from "../../src/text/wording.js";
import { BACKEND, SECURITY } from "./samples.js";

export default defineRule({
  meta: {
    description: "A copy: two reviews that overlap by more than 95%, title and role aside.",
    reason:
      "A copy under another name is one opinion counted twice. Overlap is the share of the shorter review's word triples (character pairs for Chinese) that the other has too.",
    level: "error",
    hint: "Review the change afresh, in a context that has not seen the other review.",
    prompt: () => "Did you write the review from the code alone, without copying another review?",
    examples: {
      valid: [{ text: [SECURITY, BACKEND] }],
      invalid: [{ text: [SECURITY, SECURITY.replace("security", "backend")] }],
    },
  },
  create: (context) => ({
    round({ overlaps }) {
      for (const { review, earlier, share } of overlaps) {
        if (share > COPY)
          context.report({
            node: review,
            message: `The review is a copy of ${earlier.source.path}: they overlap by ${percent(share)}`,
          });
      }
    },
  }),
});
