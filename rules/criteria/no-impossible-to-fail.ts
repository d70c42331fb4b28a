import { namesObservable } from "../../src/criteria/evidence.js";
import { defineRule } from "../../src/engine/rule.js";
import type { Span } from "../../src/text/source.js";
import { about } from "./about.js";

/** "Login works": a few words, and no more said. */
function bareWorks([only, more]: readonly Span[]): Span | undefined {
  const match = only && !more ? /^(?:\S+\s+){1,3}(?=works\W*$)/.exec(only.prose) : null;
  return match ? only?.slice(match[0].length, match[0].length + "works".length) : undefined;
}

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
      const first = empty[0] ?? bareWorks(claim);
      if (first && !namesObservable(claim, empty, context.words))
        context.report({
          node: first,
          message: about(id, `"${first.text}" cannot be failed: the outcome names nothing to observe`),
        });
    },
  }),
});
