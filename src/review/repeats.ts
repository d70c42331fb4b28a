import { groupBy } from "../text/collections.js";
import type { Lexicon } from "../text/lexicon.js";
import { overlap, sharedCount, TermIndex, type Terms } from "../text/similarity.js";
import { placeKey } from "./citations.js";
import type { Listing } from "./describe.js";
import { idOf } from "./lead.js";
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

const isLettered = (id: string | undefined): boolean => /^[a-z]+\d/.test(id ?? "");

/** A row or a recap only lists a finding, and may word it anew. */
const isListed = ({ isRecap, entry }: Keyed): boolean => isRecap || entry.block.kind === "row";

/** Whether two listings cannot be one finding, however alike their words. */
function areApart(brief: Keyed, full: Keyed): boolean {
  const [a, b] = [brief.entry, full.entry];
  const areSiblings = a.parent === b.parent && a.block.kind === b.block.kind;
  const differInId = isLettered(a.id) && isLettered(b.id) && a.id !== b.id;
  const differInPlace =
    brief.place &&
    full.place &&
    brief.place !== full.place &&
    !(isListed(brief) && a.id !== undefined && a.id === b.id);
  // A finding of an earlier round, listed as resolved, is not the open one that resembles it.
  const differInRound =
    (brief.scope.status === "resolved") !== (full.scope.status === "resolved") && brief.status !== "open";
  return areSiblings || differInId || Boolean(differInPlace) || differInRound;
}

/** Whether one listing is resolved, and the other tells of a later time: a new or a returned finding. */
function isLaterThanFix(brief: Keyed, full: Keyed, similar: number): boolean {
  if (brief.finding.resolved === full.finding.resolved) return false;
  const [fixed, open] = brief.finding.resolved ? [brief, full] : [full, brief];
  if (open.status === "open") return false;
  const saysBack = ({ finding, scope }: Keyed): boolean =>
    scope.words.of("reopened").test(finding.span.prose) || /\bagain$/.test(finding.title.replace(/\s*\(.*/, ""));
  const sharesId = fixed.entry.id !== undefined && fixed.entry.id === open.entry.id;
  return (
    (open.scope.status === "open" && fixed.finding.span.start < open.finding.span.start) ||
    (saysBack(open) && !saysBack(fixed)) ||
    (!sharesId && fixed.entry.isEarlier && !open.entry.isEarlier) ||
    // A place in common is too little to close a critical finding.
    (!sharesId && rank(open) === 0 && similar <= 0.5)
  );
}

/** What id, place and file say for two listings being one finding. */
function evidence(brief: Keyed, full: Keyed): number {
  const { id } = brief.entry;
  const isSameRank = rank(brief) === rank(full);
  const isSameFile = brief.finding.location !== null && brief.finding.location.file === full.finding.location?.file;
  const ofLetteredId = isSameRank && !brief.finding.resolved ? 1 : 0.7;
  const ofId =
    id === undefined || id !== full.entry.id ? 0 : isLettered(id) ? ofLetteredId : 0.55 * Number(isListed(brief));
  const ofPlace =
    brief.place === undefined ? 0.3 * Number(isSameFile && isSameRank) : 0.6 * Number(brief.place === full.place);
  return ofId + ofPlace;
}

/** How surely a brief listing and a fuller one are the same finding; below 1 they are not. */
function likeness(brief: Keyed, full: Keyed): number {
  if (areApart(brief, full)) return 0;
  const shared = sharedCount(brief.terms, full.terms);
  const similar =
    overlap(brief.terms, full.terms) *
    Math.min(1, (shared + 1) / Math.min(3, Math.max(brief.terms.size, full.terms.size) + 1));
  if (isLaterThanFix(brief, full, similar)) return 0;
  const known = evidence(brief, full);
  if (isListed(brief)) return known + similar * 1.7;
  // Two findings that are each written out, or that share only a title such as "Performance", need a place or an id in common.
  const areBothFull = isDetailed(brief.entry) || (brief.entry.id !== undefined && full.entry.id !== undefined);
  const needsEvidence = areBothFull || shared < 3 || rank(brief) !== rank(full);
  return needsEvidence && (known < 0.5 || similar < 0.5) ? 0 : known + similar * 1.1;
}

/** Of two listings the detail is the one with more to it: a heading, a place, more text. */
function fullness({ entry: { block }, finding }: Listing): number {
  const form = block.kind === "heading" ? 3000 : (block.kind === "row" ? 0 : 600) + (finding.location ? 1000 : 0);
  return finding.statements.reduce((sum, { length }) => sum + length, form);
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
    (finding.severity === "suggestion" ||
      (brief.own && !brief.rating.markers.some((marker) => /must|必|P\d/.test(marker))))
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
        // With no open critical finding in the details, one that only the recap lists is all that holds the gate.
        if (rank(one) === 0 && gravestOpen > 0) return true;
        if (one.entry.block.kind === "row") return at < surplus;
        return rank(one) === 1 && gravestOpen > 1 && !one.rating.soft && (one.own || !counts.has(1));
      });
  });
}

/** "Escape the strings (B1)" only points at B1, where that is open and at least as grave. */
function withoutPointers(listings: readonly Listing[]): Listing[] {
  const targetOf = ({ finding }: Listing): string | undefined =>
    idOf(/\(([A-Z]{1,4}-?\d{1,3})(?: ?[,/] ?[A-Z]{1,4}-?\d{1,3}){0,5}\)?$/.exec(finding.title.slice(-60))?.[1] ?? "");
  const open = new Map(
    listings.filter((one) => !one.finding.resolved && !targetOf(one)).map((one) => [one.entry.id, rank(one)]),
  );
  open.delete(undefined);
  return listings.filter((one) => (open.get(targetOf(one)) ?? Infinity) > rank(one));
}

/** A finding that is listed twice counts once, at the detail. */
export function mergeRepeats(all: readonly Listing[], words: Lexicon): Finding[] {
  const listings = withoutPointers(all);
  const detailed = new Set(listings.filter(({ entry }) => isDetailed(entry)).map(({ finding }) => finding.severity));
  const keyed = listings.map((listing): Keyed => {
    const { finding, scope, entry } = listing;
    const size = fullness(listing);
    const isBareRow =
      entry.block.kind === "row" &&
      !finding.location &&
      !entry.id &&
      !scope.inherited &&
      detailed.has(finding.severity);
    const isRecap =
      isBareRow ||
      (scope.kind === "recap" &&
        !(entry.block.kind === "text"
          ? hasFindingFields(entry) || (entry.id !== undefined && entry.children.length > 0)
          : isDetailed(entry)));
    return {
      size,
      isRecap,
      terms: topicTerms(finding.title, words),
      place: finding.location?.line ? placeKey(finding.location) : undefined,
      ...listing,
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
