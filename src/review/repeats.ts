import { groupBy } from "../text/collections.js";
import type { Lexicon } from "../text/lexicon.js";
import { overlap, sharedCount, TermIndex, type Terms } from "../text/similarity.js";
import { placeKey } from "./citations.js";
import type { Listing } from "./describe.js";
import type { Entry } from "./outline.js";
import { hasFindingFields } from "./shapes.js";
import { topicTerms } from "./topic.js";
import { SEVERITIES, type Finding } from "./types.js";

interface Keyed extends Listing {
  terms: Terms;
  place: string | undefined;
  size: number;
  isRecap: boolean;
}

const isDetailed = (entry: Entry): boolean =>
  entry.block.kind !== "row" &&
  (entry.block.kind === "item"
    ? entry.children.some(({ field }) => field?.name === "field-location")
    : hasFindingFields(entry) || entry.children.some(({ citations }) => citations.length > 0 || entry.rating));

const rank = ({ finding }: Listing): number => SEVERITIES.indexOf(finding.severity);

/** How surely a brief listing and a fuller one are the same finding; below 1 they are not. */
function likeness(brief: Keyed, full: Keyed): number {
  if (brief.entry.parent === full.entry.parent && brief.entry.block.kind === full.entry.block.kind) return 0;
  // A finding of an earlier round, listed as resolved, is not the open one that resembles it.
  if (
    (brief.scope.status === "resolved") !== (full.scope.status === "resolved") &&
    !(brief.isRecap && full.finding.resolved) &&
    brief.status !== "open"
  )
    return 0;
  const shared = sharedCount(brief.terms, full.terms);
  const similar =
    overlap(brief.terms, full.terms) *
    Math.min(1, (shared + 1) / Math.min(3, Math.max(brief.terms.size, full.terms.size) + 1));
  const { id } = brief.entry;
  const isListed = brief.isRecap || brief.entry.block.kind === "row";
  const sameId = id !== undefined && id === full.entry.id;
  const idWeight = !sameId
    ? 0
    : /^[a-z]/.test(id)
      ? rank(brief) === rank(full) && !brief.finding.resolved
        ? 1
        : 0.7
      : isListed
        ? 0.55
        : 0;
  if (brief.place && full.place && brief.place !== full.place && !(sameId && isListed)) return 0;
  const placeWeight = brief.place !== undefined && brief.place === full.place ? 0.6 : 0;
  // Two findings that are each written out, or each numbered, are one only by their place or their id.
  const areBothFull =
    !isListed &&
    ((isDetailed(brief.entry) && isDetailed(full.entry)) || (id !== undefined && full.entry.id !== undefined));
  if (
    areBothFull &&
    (similar < 0.5 ||
      placeWeight + idWeight === 0 ||
      (!sameId && /^[a-z]+\d/.test(id ?? "") && full.entry.id !== undefined))
  )
    return 0;
  return idWeight + placeWeight + similar * (isListed ? 1.7 : 1.1);
}

function merge(brief: Listing, full: Listing): void {
  const { finding } = full;
  if (
    brief.status === "open" ||
    (brief.status === "resolved" && full.status === undefined && brief.entry.block.kind === "row")
  )
    finding.resolved = brief.status === "resolved";
  // A closing to-do list ranks by urgency; a Severity cell, or a finding that would otherwise not block, is taken at its word.
  const isRatedGraver =
    rank(brief) < rank(full) && !brief.finding.resolved && (brief.own || brief.finding.severity === "critical");
  if (
    isRatedGraver &&
    (finding.severity === "suggestion" || (brief.own && !brief.rating.markers.some((marker) => /must|必/.test(marker))))
  )
    finding.severity = brief.finding.severity;
  if (finding.location?.line == null && brief.finding.location?.line) finding.location = brief.finding.location;
  finding.fix ??= brief.finding.fix;
  finding.reasoning ??= brief.finding.reasoning;
}

/**
 * A recap rewords freely. What it lists is taken for a repeat while the details hold as many findings of that gravity,
 * unless it cites a place of its own.
 */
function newInRecap(
  recap: readonly Keyed[],
  unmatched: ReadonlySet<Keyed>,
  details: readonly Keyed[],
  cited: ReadonlySet<string>,
): Keyed[] {
  const lists = groupBy(recap, ({ entry, finding }) => `${entry.parent?.block.span.start}${finding.severity}`);
  const open = details.filter(({ finding }) => !finding.resolved);
  const gravestOpen = Math.min(...new Set(open.map(rank)));
  const counts = groupBy(details, rank);
  return [...lists.values()].flatMap((list) => {
    const surplus = list.length - (counts.get(list[0] ? rank(list[0]) : 0)?.length ?? 0);
    return list
      .filter((one) => unmatched.has(one))
      .filter((one, at) => {
        if (details.length === 0 || (one.place !== undefined && !cited.has(one.place))) return true;
        if (one.entry.block.kind === "row") return at < surplus;
        return (
          rank(one) < gravestOpen &&
          !one.rating.soft &&
          (one.own || !counts.has(rank(one))) &&
          rank(one) <= (open.length > 0 ? 0 : 1)
        );
      });
  });
}

/** A finding that is listed twice counts once, at the detail. */
export function mergeRepeats(listings: readonly Listing[], words: Lexicon): Finding[] {
  const keyed = listings.map((listing): Keyed => {
    const { finding, scope, entry } = listing;
    const size = finding.statements.reduce(
      (sum, { length }) => sum + length,
      entry.block.kind === "row" ? 0 : entry.block.kind === "heading" ? 2000 : 1000,
    );
    const isRecap = scope.kind === "recap" && !isDetailed(entry);
    return {
      ...listing,
      size,
      isRecap,
      terms: topicTerms(finding.title, words),
      place: finding.location?.line ? placeKey(finding.location) : undefined,
    };
  });
  const index = new TermIndex<Keyed>();
  const kept = new Set<Keyed>();
  for (const one of keyed.toSorted((a, b) => Number(a.isRecap) - Number(b.isRecap) || b.size - a.size)) {
    const keys = [...one.terms, `#${one.entry.id}`, `@${one.place}`];
    const [best] = Array.from(index.near(keys), (full) => ({ full, score: likeness(one, full) })).sort(
      (a, b) => b.score - a.score,
    );
    if (best && best.score >= 1) merge(one, best.full);
    else {
      kept.add(one);
      index.add(one, keys);
    }
  }
  const details = keyed.filter((one) => kept.has(one) && !one.isRecap);
  const cited = new Set(details.flatMap(({ finding }) => finding.citations.map(placeKey)));
  const counted = new Set([
    ...details,
    ...newInRecap(
      keyed.filter(({ isRecap }) => isRecap),
      kept,
      details,
      cited,
    ),
  ]);
  return keyed.filter((one) => counted.has(one)).map(({ finding }) => finding);
}
