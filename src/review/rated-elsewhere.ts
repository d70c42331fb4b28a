import { groupBy } from "../text/collections.js";
import type { Lexicon } from "../text/lexicon.js";
import { overlap } from "../text/similarity.js";
import type { Candidate } from "./candidates.js";
import { ancestors, isHeading, type Entry } from "./outline.js";
import { topicTerms } from "./topic.js";

/** More headings than this with one number are no details of one row. */
const MOST_NAMESAKES = 8;

/** Adds the numbered headings that have no severity but the one that their row in a summary table gives them. */
export function withDetailsOfRows(found: readonly Candidate[], entries: readonly Entry[], words: Lexicon): Candidate[] {
  const rows = found.filter(({ entry, own }) => own && entry.block.kind === "row" && entry.id !== undefined);
  if (rows.length === 0) return [...found];
  const claimed = new Set(found.map(({ entry }) => entry));
  const holding = new Set(found.flatMap(({ entry }) => [entry, ...ancestors(entry)]));
  const unrated = groupBy(
    entries.filter(
      (entry) =>
        isHeading(entry) &&
        entry.id !== undefined &&
        !holding.has(entry) &&
        !ancestors(entry).some((above) => claimed.has(above)),
    ),
    ({ id }) => id,
  );
  const terms = ({ block }: Entry): Set<string> => topicTerms(block.span.text, words);
  const details = rows.flatMap((row): Candidate[] => {
    const namesakes = unrated.get(row.entry.id) ?? [];
    const at = namesakes.slice(0, MOST_NAMESAKES).findIndex((entry) => overlap(terms(entry), terms(row.entry)) >= 0.5);
    return at < 0 ? [] : namesakes.splice(at, 1).map((entry) => ({ ...row, entry, own: false }));
  });
  return [...found, ...details].sort((a, b) => a.entry.block.span.start - b.entry.block.span.start);
}
