import type { Outcome } from "../../src/criteria/types.js";
import { defineRule } from "../../src/engine/rule.js";
import type { Lexicon } from "../../src/text/lexicon.js";
import { ADVOCATE, BACKEND } from "./samples.js";

const NEAR = 40;

function isIrreversible({ parts }: Outcome, words: Lexicon): boolean {
  return parts.some(({ folded }) => {
    const text = folded.toLowerCase();
    const found = words.of("irreversible", "destroying-verbs", "stored-things").match(text);
    const isDenied = (start: number): boolean =>
      words
        .of("negations")
        .test(text.slice(Math.max(0, start - 12), start).replace(/^\w+/, (word) => (start > 12 ? "" : word)));
    return found.some(({ list, start }, at) => {
      const isBesideThing = [found[at - 1], found[at + 1]].some(
        (other) => other?.list === "stored-things" && Math.abs(other.start - start) <= NEAR,
      );
      return (list === "irreversible" || (list === "destroying-verbs" && isBesideThing)) && !isDenied(start);
    });
  });
}

export default defineRule({
  meta: {
    description:
      "No devil's advocate, although `--irreversible` is given or an outcome of `--criteria` is irreversible.",
    reason: "Deleted data and a published API cannot be taken back, so someone must argue against them first.",
    level: "error",
    hint: "Add a devil's advocate's review: `opc-lint prompt review --role devil-advocate` prints its brief.",
    examples: {
      valid: [{ text: [BACKEND, ADVOCATE], run: { irreversible: true } }],
      invalid: [{ text: BACKEND, run: { irreversible: true } }],
    },
  },
  create: (context) => ({
    round({ reviews, irreversible, criteria }) {
      if (reviews.some(({ isAdvocate }) => isAdvocate)) return;
      const outcome = irreversible ? undefined : criteria?.outcomes.find((one) => isIrreversible(one, context.words));
      if (irreversible || outcome)
        context.report({
          node: outcome,
          message: `${outcome ? (outcome.id ?? "An outcome") : "The change"} is irreversible, and the round has no devil's advocate`,
        });
    },
  }),
});
