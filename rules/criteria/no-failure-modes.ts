import type { Outcome } from "../../src/criteria/types.js";
import { defineRule } from "../../src/engine/rule.js";

export default defineRule({
  meta: {
    description: "No outcome says what happens on an error, invalid input or time-out.",
    reason: "Criteria that describe only the happy path get only the happy path built.",
    level: "warn",
    dialects: ["opc"],
    hint: 'Add an outcome for a failure: "an invalid date range is rejected with 400".',
    prompt: () => "Does at least one outcome say what happens on an error, invalid input or a time-out?",
    examples: {
      valid: ["## Outcomes\n- OUT-1: A wrong password is rejected with 401"],
      invalid: ["## Outcomes\n- OUT-1: Login returns a token"],
    },
  },
  create: (context) => ({
    criteria(criteria) {
      const { outcomes, sections } = criteria;
      const namesFailure = ({ parts, text }: Outcome): boolean =>
        /[a-z](?:Error|Exception)\b/.test(text) || context.words.of("failure-modes").find(parts).length > 0;
      if (outcomes.length === 0 || outcomes.some(namesFailure)) return;
      context.report({
        node: sections.outcomes ?? sections.acceptance ?? criteria,
        message: "No outcome says what happens on an error, invalid input or a time-out",
      });
    },
  }),
});
