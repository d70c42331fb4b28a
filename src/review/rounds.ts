import type { Lexicon } from "../text/lexicon.js";
import type { Entry } from "./outline.js";
import { wordingOf } from "./parts.js";

const ROUND = /\b(?:round|iteration) ?#?(\d{1,2})\b|第 ?(\d{1,2}|[一二三四五]) ?轮/;

/** The number in a name such as "Round 2" or "Round 1 verdict:". "Round 2: Security" is a part of one review. */
function roundOf({ parts, isName }: Entry, words: Lexicon): number | undefined {
  const [first] = parts;
  const match = first && (isName || first.beforeColon) && first.prose.length < 40 ? ROUND.exec(first.prose) : null;
  if (!match) return undefined;
  const name = (isName ? parts : parts.slice(0, 1)).map(({ prose, bracketed }) => (bracketed ? "" : prose)).join(" ");
  if (wordingOf(name.replace(ROUND, "").replace(/verdict|结论|审查|评审/, ""), words).ownWords > 0) return undefined;
  const number = match[1] ?? match[2] ?? "";
  return "一二三四五".indexOf(number) + 1 || Number(number);
}

/** Marks what stands under a name such as "Previous round", or in any numbered round but the last. */
export function markEarlierRounds(entries: readonly Entry[], words: Lexicon): void {
  const rounds = entries.map((entry) => roundOf(entry, words));
  const last = rounds.reduce((a: number, b) => Math.max(a, b ?? 0), 0);
  const namesHistory = ({ isName, block: { span, depth } }: Entry): boolean =>
    isName && depth !== 1 && span.length < 60 && words.of("history-section").test(span.prose);
  for (const [at, entry] of entries.entries()) {
    const round = rounds[at];
    if (round !== undefined) entry.isEarlier = round < last;
    if (entry.children.length > 0 && (entry.isEarlier || namesHistory(entry)))
      for (const child of entry.children) child.isEarlier = true;
  }
}
