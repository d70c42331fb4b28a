import { flatten, isProse } from "../markdown/blocks.js";
import { weakMemoize } from "../text/collections.js";
import type { Lexicon } from "../text/lexicon.js";
import { holdsNone, isGroup } from "./groups.js";
import { challenge } from "./layouts/challenge.js";
import { layouts } from "./layouts/index.js";
import type { Claim, Scope } from "./layouts/layout.js";
import { higher, isOnlyGreen } from "./markers.js";
import { isHeading, isMarked, type Entry } from "./outline.js";
import { hasFindingFields, isTally, namesProblem, saysNothingFound } from "./shapes.js";
import { isTick } from "./status-words.js";
import { blocks } from "./types.js";

/** An entry that reads as a finding, before repeats are merged. */
export interface Candidate extends Claim {
  entry: Entry;
  scope: Scope;
}

const hasFirmGroup = weakMemoize(
  (parent: Entry | undefined) =>
    parent?.children.some(({ section }) => section?.rating !== undefined && !section.rating.soft) ?? true,
);

/** What a section hands down. A name that says nothing passes on what it got. */
function scopeBelow(entry: Entry, outer: Scope): Scope {
  const { section, parts } = entry;
  const isDocumentTitle = entry.block.depth === 1 && !entry.parent && entry.titleAt < parts.length;
  if (isDocumentTitle) return outer;
  const own = higher(section?.rating, entry.rating);
  const isPraise = section?.kind === "praise" && (!own || own.severity === "suggestion");
  // "⚠️ Summary" and "总结建议" name a recap; "High priority recommendations" names a group.
  const isOnlyRecap =
    section?.kind === "recap" &&
    (!own || (own.soft && (parts.every(({ isEmoji }) => !isEmoji) || own.severity !== "suggestion")));
  const isAdvice = own?.soft === true && entry.field?.name === "field-fix" && !isHeading(entry);
  // "Security (P0) — PASSED", "None. I checked:"
  const closing = parts.at(-1)?.span.folded ?? "";
  const listsChecks =
    /^PASS(?:ED)?$|^通过$/.test(closing) ||
    (/check|verif|检查|核对/i.test(closing) && saysNothingFound(entry, outer.words));
  const isSilent =
    isPraise ||
    isOnlyRecap ||
    isAdvice ||
    listsChecks ||
    section?.kind === "legend" ||
    (isOnlyGreen(own) && !section?.rating);
  const isTicked = isTick(parts[0]) && own !== undefined;
  // "⚠️ Worth a look" or "改进建议" is one of the review's severities only beside the others; elsewhere it is closing advice.
  const isRecap = own?.soft
    ? section?.kind === "recap" ||
      !hasFirmGroup(entry.parent) ||
      (own.markers.join() === "建议" && entry.titleAt < parts.length)
    : section?.kind === "recap" && !own;
  return {
    ...outer,
    inherited: isSilent || (isTick(parts[0]) && !own) ? undefined : (own ?? outer.inherited),
    status: section?.status ?? (isTicked ? "resolved" : outer.status),
    kind: isPraise
      ? "praise"
      : section?.kind === "legend"
        ? "legend"
        : isRecap || outer.kind === "recap"
          ? "recap"
          : undefined,
  };
}

/** Fields in a flat run, where a field that comes again starts the next finding, are folded under the first of each. */
function foldRecords(entries: readonly Entry[], scope: Scope): Entry[] {
  const first = entries.find(({ field, block }) => field && block.kind !== "heading" && block.kind !== "meta");
  const isRated = entries.some(({ field }) => field?.name === "field-severity");
  if (
    !first?.field ||
    !(isRated || (scope.inherited && ["field-location", "field-problem"].includes(first.field.name)))
  )
    return [...entries];
  const opener = entries.find(
    ({ field }) =>
      (field && ["field-severity", "field-location", "field-problem"].includes(field.name)) || field?.label === "id",
  );
  const folded: Entry[] = [];
  let record: Entry | undefined;
  for (const entry of entries) {
    if (opener && entry.field?.label === opener.field?.label && !isHeading(entry)) {
      record = {
        ...entry,
        field: undefined,
        titleAt: 0,
        children: [{ ...entry, children: [], isRecordField: true }, ...entry.children],
      };
      folded.push(record);
    } else if (
      record &&
      !isHeading(entry) &&
      entry.block.kind !== "break" &&
      !isMarked(entry) &&
      entry.field?.name !== "field-verdict"
    )
      record.children.push(entry);
    else [record] = [undefined, folded.push(entry)];
  }
  return folded;
}

function claimOf(entry: Entry, scope: Scope): Claim | undefined {
  if (scope.kind === "legend" && entry.citations.length === 0) return undefined;
  for (const layout of layouts) {
    const claim = layout(entry, scope);
    if (claim)
      return claim.challenge ||
        entry.block.kind === "row" ||
        (hasFindingFields(entry) && !/:[\s*]*(?:none\b(?! of)|nothing to)/.test(entry.block.span.prose.slice(0, 40))) ||
        !saysNothingFound(entry, scope.words)
        ? claim
        : undefined;
  }
  return undefined;
}

/** A sub-item is no finding, but one with a graver marker of its own, or a critical one with its own place, must not vanish into its parent. */
function graverInside({ entry, rating }: Candidate, scope: Scope): Candidate[] {
  const standsApart = (inner: Entry): boolean =>
    inner !== entry.children[0] && inner.citations.some(({ line }) => line !== null);
  const isGraver = (inner: Entry): boolean =>
    isMarked(inner) &&
    !inner.rating?.soft &&
    ((inner.rating?.severity === "critical" && (rating.severity !== "critical" || standsApart(inner))) ||
      (rating.severity === "suggestion" && inner.rating?.severity === "warning")) &&
    !isTally(inner) &&
    namesProblem(inner) &&
    !saysNothingFound(inner, scope.words);
  return flatten(entry.children).flatMap((inner) =>
    inner.rating && isGraver(inner) ? [{ entry: inner, scope, rating: inner.rating, own: true }] : [],
  );
}

/** A marked title that was taken for a group and turns out to hold no finding is itself the finding. */
function mayBeProblem(entry: Entry, { words }: Scope): boolean {
  const { rating, parts, titleAt, children, parent, block } = entry;
  const isTitled = titleAt < parts.length && !(block.depth === 1 && !parent);
  const [first] = children;
  const isEmptySet =
    holdsNone(entry, words) ||
    (first !== undefined && (saysNothingFound(first, words) || isTally(first) || first.block.kind === "row")) ||
    /\(0\b/.test(block.span.prose);
  return isTitled && rating?.soft === false && blocks(rating) && !isEmptySet;
}

/** What a name says of a list, such as "Resolved", ends at a rule, a new lead-in or a marked paragraph. */
function endsList(entry: Entry, next: Entry | undefined): boolean {
  const { block, parent, isName } = entry;
  if (block.kind === "break") return next?.block.kind === "text";
  return (
    block.kind === "text" &&
    (isName || isMarked(entry) || block.span.folded.endsWith(":") || parent?.block.kind === "text")
  );
}

function collect(below: readonly Entry[], outer: Scope, found: Candidate[]): void {
  const entries = below[0]?.isRecordField ? below : foldRecords(below, outer);
  let scope = outer;
  for (const [at, entry] of entries.entries()) {
    if (entries[at - 1]?.block.kind === "item" && endsList(entry, entries[at + 1]))
      scope = { ...scope, status: undefined, kind: scope.kind === "legend" ? undefined : scope.kind };
    if (!isProse(entry.block)) continue;
    const isSet = isGroup(entry, scope.words) && !challenge(entry, scope);
    const before = found.length;
    if (isSet) collect(entry.children, scopeBelow(entry, scope), found);
    const claim = !isSet || (found.length === before && mayBeProblem(entry, scope)) ? claimOf(entry, scope) : undefined;
    if (claim) {
      const candidate = { entry, scope, ...claim };
      found.push(candidate);
      for (const inner of graverInside(candidate, scope)) found.push(inner);
    } else if (!isSet) collect(entry.children, entry.isName ? scopeBelow(entry, scope) : scope, found);
  }
}

export function findCandidates(entries: readonly Entry[], words: Lexicon): Candidate[] {
  const found: Candidate[] = [];
  collect(entries, { words, inherited: undefined, status: undefined, kind: undefined }, found);
  return found;
}
