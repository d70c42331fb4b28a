import { namesObservable } from "../../src/criteria/evidence.js";
import { defineRule } from "../../src/engine/rule.js";
import { about } from "./about.js";

export default defineRule({
  meta: {
    description: '"Works as expected" and the like, in an outcome that names nothing observable.',
    reason: "Whatever the code does, its builder expected it. Such an outcome passes every time.",
    level: "error",
    hint: 'Say what is shown, returned or stored: "the export returns a CSV with one row for each order".',
    prompt: () =>
      'Does each outcome name what is shown, returned or stored, instead of "works as expected", "properly" or "correctly"?',
    examples: {
      valid: ["## Outcomes\n- OUT-1: An expired token is handled properly: `GET /orders` returns 401"],
      invalid: ["## Outcomes\n- OUT-1: The export works as expected"],
    },
  },
  create: (context) => ({
    outcome({ id, claim }) {
      const empty = context.words
        .of("impossible-to-fail")
        .find(claim)
        .map(({ span }) => span);
      const [first] = empty;
      if (first && !namesObservable(claim, empty, context.words))
        context.report({
          node: first,
          message: about(id, `"${first.text}" cannot be failed: the outcome names nothing to observe`),
        });
    },
  }),
});
