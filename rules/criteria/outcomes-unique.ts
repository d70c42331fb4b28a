import type { Outcome } from "../../src/criteria/types.js";
import { defineRule } from "../../src/engine/rule.js";
import type { Lexicon } from "../../src/text/lexicon.js";
import { jaccard, TermIndex, type Terms } from "../../src/text/similarity.js";
import { terms } from "../../src/text/tokens.js";
import { percent } from "../../src/text/wording.js";
import { about } from "./about.js";

const NUMBER =
  /(?:(?<!\S)-)?\d+|\b(?:zero|two|three|four|five|six|seven|eight|nine|ten|twice)\b|[两二三四五六七八九十百千]+/g;

/** Outcomes that differ in a number, a code span or a negation are different outcomes. */
function particulars({ parts, text }: Outcome, words: Lexicon): string {
  const negations = words.of("negations").find(parts).length;
  return JSON.stringify([text.match(NUMBER), parts.flatMap(({ code }) => code.map((span) => span.text)), negations]);
}

export default defineRule({
  meta: {
    description: "Two outcomes that say the same, by Jaccard similarity.",
    reason: "A repeated outcome pads the count and hides that something else is missing.",
    level: "error",
    hint: "Delete one of the two, or say what sets this one apart.",
    options: {
      threshold: {
        type: "number",
        minimum: 0,
        maximum: 1,
        default: 0.8,
        description: "The similarity above which two outcomes are the same.",
      },
    },
    prompt: ({ threshold }) =>
      `Does each outcome say something of its own, sharing at most ${percent(threshold)} of its words with another?`,
    examples: {
      valid: [
        "## Outcomes\n- OUT-1: The endpoint returns 200 for an order of this customer\n- OUT-2: The endpoint returns 404 for an order of this customer",
      ],
      invalid: [
        "## Outcomes\n- OUT-1: The file lists the number, customer and total of each order\n- OUT-2: The file also lists the number, customer and total of each order",
      ],
    },
  },
  create(context) {
    const indexes = new Map<string, TermIndex<{ outcome: Outcome; words: Terms }>>();
    return {
      outcome(outcome) {
        const words = new Set(terms(outcome.text));
        const key = particulars(outcome, context.words);
        const index = indexes.get(key) ?? new TermIndex();
        const same = [...index.near(words)].find(
          (earlier) => jaccard(words, earlier.words) > context.options.threshold,
        );
        if (!same) return indexes.set(key, index).get(key)?.add({ outcome, words }, words);
        const other = same.outcome.id ?? `the one at line ${same.outcome.span.line}`;
        context.report({
          node: outcome,
          message: about(
            outcome.id,
            `the outcome says the same as ${other} (${percent(jaccard(words, same.words))} alike)`,
          ),
        });
      },
    };
  },
});
