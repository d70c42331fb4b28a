import { defineRule } from "../../src/engine/rule.js";
import { ADVOCATE, approval } from "./samples.js";

export default defineRule({
  meta: {
    description: "From round 2 on, all approve and none is a devil's advocate.",
    reason: "After a round of fixes, reviewers want to be done. When nine agree, the tenth must disagree.",
    level: "warn",
    hint: "Add a devil's advocate's review: `opc-lint prompt review --role devil-advocate` prints its brief.",
    examples: {
      valid: [{ text: [approval("backend"), ADVOCATE], run: { round: 2 } }],
      invalid: [{ text: [approval("backend"), approval("tester")], run: { round: 2 } }],
    },
  },
  create: (context) => ({
    round({ reviews, number }) {
      if (number >= 2 && reviews.every(({ stated, isAdvocate }) => stated === "approve" && !isAdvocate))
        context.report({ message: `All reviewers approve in round ${number}, and none is a devil's advocate` });
    },
  }),
});
