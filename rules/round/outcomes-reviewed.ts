import { idLookup, idReferences } from "../../src/criteria/ids.js";
import { defineRule } from "../../src/engine/rule.js";

const run = { criteria: { path: "criteria.md", text: "## Outcomes\n- OUT-1: A wrong card is rejected with 402" } };

export default defineRule({
  meta: {
    description: "With `--criteria`: an outcome id that no review mentions.",
    reason: "A round can approve sound code that does not do what was asked.",
    level: "warn",
    hint: "Have a reviewer check this outcome, and name its id beside the evidence.",
    prompt: () =>
      "If you were given acceptance criteria, does the review name each outcome that you checked by its id?",
    examples: {
      valid: [{ text: "OUT-1 holds at src/pay.ts:2.", run }],
      invalid: [{ text: "OUT-10 holds at src/pay.ts:2.", run }],
    },
  },
  create: (context) => ({
    round({ reviews, criteria }) {
      if (!criteria) return;
      const mentioned = new Set(
        reviews.flatMap(({ statements }) => statements.flatMap(idReferences)).flatMap(idLookup(criteria.outcomes)),
      );
      for (const outcome of criteria.outcomes)
        if (outcome.id && !mentioned.has(outcome))
          context.report({ node: outcome, message: `${outcome.id}: no review mentions this outcome` });
    },
  }),
});
