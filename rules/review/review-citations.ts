import { defineRule } from "../../src/engine/rule.js";

export default defineRule({
  meta: {
    description: "Not one citation in the whole review, an approval included.",
    reason: "A review that names no line could have been written without opening the code.",
    level: "error",
    hint: "Cite the lines that you read, as `path/file.ts:12`, even where you found them sound.",
    prompt: () => "Does the review cite code as `path:line`, even if it approves?",
    examples: {
      valid: ["The guard at src/pay.ts:2 covers each caller.\n\nVERDICT: LGTM"],
      invalid: ["The guard covers each caller.\n\nVERDICT: LGTM"],
    },
  },
  create: (context) => ({
    review(review) {
      const { stated, findings, citations } = review;
      const isOnlyChallenges = findings.length > 0 && findings.every(({ challenge }) => challenge);
      if (stated !== "blocked" && !isOnlyChallenges && citations.every(({ line }) => line === null))
        context.report({ node: review, message: "The review cites no line of code" });
    },
  }),
});
