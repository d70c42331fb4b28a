import { groupBy } from "../text/collections.js";
import type { Lexicon } from "../text/lexicon.js";
import { allMatches } from "../text/tokens.js";
import { isCountCell } from "./layouts/table-row.js";
import { ratingIn, ratingOf } from "./markers.js";
import { ancestors, type Entry } from "./outline.js";
import { wordingOf } from "./parts.js";
import { isTally, tallyOf } from "./shapes.js";
import type { StatedCount } from "./types.js";

const TOTAL = /\b(?:FINDINGS|UNCONVINCED)\s?\[\s?(\d{1,9})\s?\]/gi;

function ofRow({ block: { cells = [], span } }: Entry, words: Lexicon): StatedCount | undefined {
  const [label, ...rest] = cells;
  // Beside a count of what was found, the one of what remains is what the review must list.
  const counts = rest.filter(isCountCell);
  const cell =
    counts.findLast(({ header }) => /^(?:open|remaining|剩余|未修复)$/.test(header)) ??
    counts.find(({ header }) => words.of("field-count").whole(header));
  if (!label || !cell || wordingOf(label.span.prose, words).ownWords > 0) return undefined;
  const rating = ratingIn(label.span, words, true);
  return rating && { ...rating, span, count: Number(/\d+/.exec(cell.span.folded)?.[0]) };
}

/** The criticals in a line that is nothing but counts: "2 critical, 1 warning", "🔴 2 · 🟡 1". */
function ofSummary({ block: { span, kind } }: Entry, words: Lexicon): StatedCount | undefined {
  if (span.length > 120 || (kind !== "text" && kind !== "item") || !/\d\D+\d/.test(span.folded)) return undefined;
  const { prose } = span;
  const { markers, ownWords } = wordingOf(prose, words);
  const critical = markers.filter(({ list }) => list === "critical");
  const [first, last] = [critical[0], critical.at(-1)];
  if (!first || !last || ownWords > 0 || first !== markers[0] || markers.length === critical.length) return undefined;
  const count =
    /(?<![\w.])(\d{1,4})[\s*个项]+$/.exec(prose.slice(0, first.start)) ??
    /^[\s*:=]*(\d{1,4})\b/.exec(prose.slice(last.end));
  const rating = ratingOf(critical, words);
  return count && rating ? { ...rating, span, count: Number(count[1]) } : undefined;
}

/** What a linter or a compiler counted is not the review's count. */
const isOfTool = (entry: Entry, words: Lexicon): boolean =>
  ancestors(entry).some(
    ({ isName, block }) => isName && block.depth !== 1 && words.of("tool-section").test(block.span.prose),
  );

function ofLine(entry: Entry): StatedCount | undefined {
  const count = tallyOf(entry);
  const { rating, block, parts } = entry;
  if (!rating || count === undefined || block.kind === "heading") return undefined;
  const { prose } = block.span;
  const isOfFixed = /:[^\w:]*\d+ \(?(?:both |all )?(?:fixed|resolved)/.test(prose);
  const isField =
    parts.filter(({ beforeColon }) => beforeColon).length === 1 &&
    !isOfFixed &&
    !/\d\s*[,|/]\D*\d/.test(prose.replace(/\(.*/s, ""));
  return isField && isTally(entry) ? { ...rating, count, span: block.span } : undefined;
}

/** The counts that a review gives of its own findings. "High: 1" and "Medium: 2" in one list are 3 warnings. */
export function readStatedCounts(
  entries: readonly Entry[],
  inFindings: ReadonlySet<unknown>,
  words: Lexicon,
): StatedCount[] {
  const isOfThisRound = (entry: Entry): boolean =>
    !entry.isEarlier && !words.of("history-section").test(entry.block.span.prose.slice(0, 40));
  const totals = entries
    .filter(({ block }) => block.kind !== "code" && block.kind !== "comment")
    .flatMap((entry) =>
      allMatches(TOTAL, entry.block.span.folded)
        .map(({ 0: text, 1: count, index }) => ({
          span: entry.block.span.slice(index, index + text.length),
          count: Number(count),
          severity: null,
          markers: [],
        }))
        .filter(() => isOfThisRound(entry)),
    );
  const tallies = entries.flatMap((entry) => {
    const stated = inFindings.has(entry.block.span)
      ? undefined
      : entry.block.cells
        ? ofRow(entry, words)
        : (ofLine(entry) ?? ofSummary(entry, words));
    // "Non-blocking: 5" may count warnings too.
    return stated &&
      isOfThisRound(entry) &&
      !isOfTool(entry, words) &&
      !stated.markers.some((marker) => /^(?:non|非)/.test(marker))
      ? [{ stated, list: `${entry.block.kind} ${entry.parent?.block.span.start} ${stated.severity}` }]
      : [];
  });
  const summed = [...groupBy(tallies, ({ list }) => list).values()].map((same) =>
    same
      .map(({ stated }) => stated)
      .reduce((a, b) =>
        a.markers.join() === b.markers.join()
          ? a
          : { ...a, count: a.count + b.count, markers: [...new Set([...a.markers, ...b.markers])] },
      ),
  );
  return [...totals, ...summed];
}
