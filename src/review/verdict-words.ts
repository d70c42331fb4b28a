import type { Lexicon } from "../text/lexicon.js";
import type { Span } from "../text/source.js";
import { countWords, hasLetters } from "../text/tokens.js";
import type { Conclusion } from "./types.js";
import { STATED_LISTS, type Slot } from "./verdict-slots.js";

export interface Stated {
  conclusion: Conclusion;
  span: Span;
}

const REACH = 300;
const ARROW = /^\W*(?:→|->)\W*$/;

/** The conclusions that the first sentence of a slot states. */
export function conclusionsIn({ value, kind }: Slot, words: Lexicon): Stated[] {
  const bare = value.slice(0, Math.min(value.length, REACH)).trim("*_#");
  // A verdict in backticks or quotes is still the verdict.
  const text = /^[`"']/.test(bare.folded)
    ? bare.folded.toLowerCase().replace(/[`"']/g, " ")
    : bare.prose.replace(/~~[^~]+~~/g, (struck) => " ".repeat(struck.length));
  const opening = /[a-z\u4e00-\u9fff]/.exec(text.replace(/^\[x\]/, "   "))?.index ?? 0;
  const sentence = text.slice(0, opening + text.slice(opening).search(/[.!]\s|。|$/));
  const answer =
    kind === "question"
      ? words
          .of("answer-yes", "answer-no")
          .match(sentence)
          .find(({ start }) => start === opening)
      : undefined;
  if (answer)
    return [
      { conclusion: answer.list === "answer-yes" ? "approve" : "changes", span: bare.slice(answer.start, answer.end) },
    ];

  return words
    .of(...STATED_LISTS)
    .match(sentence)
    .flatMap(({ list, group, start, end }, at, all): Stated[] => {
      const span = bare.slice(start, end);
      const conclusion = list.slice("stated-".length) as Conclusion;
      const before =
        sentence
          .slice(0, start)
          .split(/[,;:(—–]| - /)
          .at(-1) ?? "";
      const negation = words.of("negations").match(before).at(-1);
      const isNegated = negation !== undefined && countWords(before.slice(negation.end)) <= 2;
      const opens =
        start === opening ||
        (isNegated && negation.start <= opening) ||
        (!hasLetters(before) && !hasLetters(sentence.slice(end).split(/[,;:(—–]/)[0] ?? ""));
      const isCapitals = /^[A-Z_ -]+$/.test(span.folded);
      // "0 failed" counts tests; "FAIL → PASS" and "up from FAIL" name what it was.
      const isCount = group === "plain" && start !== opening && /(?:^|\s)\d+\s+$/.test(before);
      const next = all[at + 1];
      const isReplaced =
        next !== undefined &&
        ARROW.test(sentence.slice(end, next.start)) &&
        !hasLetters(sentence.slice(next.end).replace(/\(.*/s, ""));
      if (isCount || isReplaced || /\b(?:up|upgraded|changed|revised) from\W*$/.test(before)) return [];
      if (
        group === "plain" &&
        !isCapitals &&
        !(opens && (kind === "firm" || !/^\s*[a-z\u4e00-\u9fff]/.test(sentence.slice(end).replace(/^\s*with\b/, ""))))
      )
        return [];
      if (conclusion === "findings" && at > 0 && !isCapitals) return [];
      if (/^\s*(?:[[(:]\s*)?0\b/.test(text.slice(end)) && conclusion === "findings")
        return at === 0 ? [{ conclusion, span }] : [];
      if (
        words.of("history-section").test(before) ||
        (sentence[start - before.length - 1] === ":" &&
          at > 0 &&
          words.of("history-section").test(sentence.slice(Math.max(0, start - 30), start)))
      )
        return [];
      return isNegated ? (conclusion === "approve" ? [{ conclusion: "changes", span }] : []) : [{ conclusion, span }];
    });
}
