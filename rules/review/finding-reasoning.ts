import { defineRule } from "../../src/engine/rule.js";
import { blocks } from "../../src/review/types.js";

export default defineRule({
  meta: {
    description: "A critical or warning finding with no reasoning.",
    reason: "Saying what goes wrong, and for whom, is how a reviewer notices a false alarm.",
    level: "warn",
    hint: "Add a line `Reasoning: …` that says what goes wrong, and when.",
    prompt: () => "Does each 🔴 and 🟡 finding have a `Reasoning:` line?",
    examples: {
      valid: ["🟡 src/pay.ts:2 — The charge is retried\nReasoning: a time-out bills twice"],
      invalid: ["🟡 src/pay.ts:2 — The charge is retried"],
    },
  },
  create: (context) => ({
    finding(finding) {
      if (blocks(finding) && !finding.challenge && !finding.reasoning)
        context.report({ node: finding, message: `This ${finding.severity} finding gives no reasoning` });
    },
  }),
});
