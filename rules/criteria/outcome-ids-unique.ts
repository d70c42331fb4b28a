import { defineRule } from "../../src/engine/rule.js";
import { repeats } from "../../src/text/collections.js";
import { about } from "./about.js";

export default defineRule({
  meta: {
    description: "An id that two outcomes have; outside the `opc` dialect, within one section.",
    reason: "Verification entries and reviews refer to outcomes by id, so one of the two goes unchecked.",
    level: "error",
    hint: "Give this outcome the next free id, and a verification of its own.",
    prompt: () => "Does each outcome have an id that no other has?",
    examples: {
      valid: ["## Outcomes\n- OUT-1: Login returns a token\n- OUT-10: Logout revokes it"],
      invalid: ["## Outcomes\n- OUT-1: Login returns a token\n- OUT-1: Logout revokes it"],
    },
  },
  create: (context) => ({
    criteria({ outcomes }) {
      for (const [later, first] of repeats(
        outcomes.filter(({ id }) => id),
        ({ group, id }) => `${group} ${id?.toUpperCase()}`,
      )) {
        context.report({
          node: later,
          message: about(later.id, `the outcome at line ${first.span.line} has this id too`),
        });
      }
    },
  }),
});
