import { hasMeasurement } from "../../src/criteria/evidence.js";
import { defineRule } from "../../src/engine/rule.js";
import { BLANK } from "../../src/text/inline.js";
import type { Lexicon } from "../../src/text/lexicon.js";
import type { Found } from "../../src/text/phrases.js";
import { about } from "./about.js";

const HINTS: Record<string, string> = {
  speed: 'Give a time or a rate, and the load: "P95 is under 200 ms at 1,000 connections".',
  ease: 'Count the steps, or name what the user sees: "a first export takes at most 3 clicks".',
  looks: 'Name the standard, the token or the size: "text meets WCAG AA", "rows are 44 px high".',
  strength: 'Name the fault or attack, and the response: "after 3 failed retries the job is queued again".',
  unsaid: "Say what happens instead: \"shows 'Card declined' and keeps the cart\".",
};
const REACH = 120;

/** `Fast_Path`, `--fast` and `api/quick` are names, and "`npm run lint` clean" is a tool's result. "Fast/smooth" is a pair. */
function isTerm({ span: { source, start, end } }: Found, at: number, all: readonly Found[]): boolean {
  const before = all[at - 1]?.span.end === start - 1 ? "" : source.folded.slice(Math.max(0, start - 2), start);
  const after = all[at + 1]?.span.start === end + 1 ? "" : source.folded.slice(end, end + 8);
  return /\w[_/]$|` $|--$/.test(before) || /^(?:[_/]\w|-(?!looking|to-)[a-z]|\.[a-z]|\()/.test(after);
}

/** "a clear message that names the field", "appropriate weights (regular, medium)" */
function isSpelledOut({ span: { source, end } }: Found, claimEnd: number, words: Lexicon): boolean {
  const rest = source.span(end, Math.min(claimEnd, end + REACH)).prose.split(/[.;]\s(?<!\.[ge]\.\s)|。/)[0] ?? "";
  return rest.includes(BLANK) || /\([^()]*[,、/]|:\s*\S/.test(rest) || words.of("spelling-out").test(rest);
}

export default defineRule({
  meta: {
    description: "A subjective word in an outcome that has no measurement.",
    reason: '"The system should be fast" cannot be failed. "P95 latency is under 200 ms" can.',
    level: "error",
    hint: "Replace the word with a number and its unit, a named standard, or the thing that is shown.",
    prompt: (_, words) => {
      const samples = ["fast", "clean", "intuitive", "robust", "appropriate"].filter((word) =>
        words.of("vague").test(word),
      );
      return `Is each outcome free of subjective words (${samples.join(", ")}), unless it also gives a number with a unit or a named standard?`;
    },
    examples: {
      valid: [
        "## Outcomes\n- OUT-1: Search is fast: P95 is under 200 ms\n- OUT-2: Clean up the temp files after each export",
      ],
      invalid: [
        "## Outcomes\n- OUT-1: The export dialog is intuitive",
        "## Outcomes\n- OUT-1: The service handles errors gracefully",
      ],
    },
  },
  create: (context) => ({
    outcome({ id, claim, parts }) {
      const { words } = context;
      const claimEnd = claim.at(-1)?.end ?? 0;
      const vague = words
        .of("vague")
        .find(claim)
        .filter(
          (found, at, all) =>
            !isTerm(found, at, all) && !(found.group === "unsaid" && isSpelledOut(found, claimEnd, words)),
        );
      if (vague.length === 0 || hasMeasurement(parts, words)) return;
      for (const { span, group } of vague)
        context.report({
          node: span,
          message: about(id, `"${span.text}" is subjective, and the outcome has no measurement`),
          hint: HINTS[group],
        });
    },
  }),
});
