import { defineRule } from "../../src/engine/rule.js";

export default defineRule({
  meta: {
    description: "No finding and no stated conclusion.",
    reason: "A review that says nothing, such as an empty file, must not count as an approval.",
    level: "error",
    hint: "End with a line such as `VERDICT: LGTM`, or list each problem as `🔴 path/file.ts:12 — what is wrong`.",
    prompt: () => "Does the review end with a `VERDICT:` line?",
    examples: { valid: ["VERDICT: LGTM"], invalid: ["I had a look at the change."] },
  },
  create: (context) => ({
    review(review) {
      if (review.findings.length === 0 && review.stated === "none")
        context.report({ node: review, message: "The review has no finding and states no conclusion" });
    },
  }),
});
