import { defineRule } from "../../src/engine/rule.js";

export default defineRule({
  meta: {
    description: "A Verification entry for an id that no outcome has.",
    reason: "It is a typing mistake, or the trace of an outcome that was lost.",
    level: "warn",
    dialects: ["opc"],
    hint: "Correct the id, add the outcome, or delete the entry.",
    prompt: () => "Does each Verification entry name an outcome that exists?",
    examples: {
      valid: ["## Outcomes\n- OUT-1: Login returns a token\n\n## Verification\n- OUT-1: `npm test -- login`"],
      invalid: ["## Outcomes\n- OUT-1: Login returns a token\n\n## Verification\n- OUT-2: `npm test -- logout`"],
    },
  },
  create: (context) => ({
    verification({ unknownIds }) {
      for (const span of unknownIds)
        context.report({ node: span, message: `${span.text} is verified, but no outcome has this id` });
    },
  }),
});
