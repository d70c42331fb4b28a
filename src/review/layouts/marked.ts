import { FIRM_RATING } from "../fields.js";
import { higher, isOnlyGreen, ratingIn, type Rating } from "../markers.js";
import { isHeading, isMarked, type Entry } from "../outline.js";
import { hasFindingFields, isTally, namesProblem, ownFields } from "../shapes.js";
import type { Layout, Scope } from "./layout.js";

/** The marker on the first line under a numbered heading is the heading's. */
function firstLineRating(entry: Entry, { inherited }: Scope): Rating | undefined {
  const [first, ...rest] = entry.children;
  const isTitled =
    entry.isName && !entry.section && (entry.id !== undefined || inherited !== undefined || entry.rating !== undefined);
  const isOnly =
    first &&
    isMarked(first) &&
    !isHeading(first) &&
    !first.rating?.soft &&
    !rest.some((other) => isMarked(other) && !other.rating?.soft);
  return isTitled && isOnly && !isTally(first) ? first.rating : undefined;
}

/** "Priority: High" or "Impact: High" rates a block that is plainly a finding and has no other severity. */
function ratingField(entry: Entry, { words, inherited }: Scope): Rating | undefined {
  if (!hasFindingFields(entry) && entry.id === undefined) return undefined;
  const rated = ownFields(entry).filter(({ label }) => words.of("field-rating").whole(label));
  const firm = rated.filter(({ label }) => FIRM_RATING.test(label));
  return higher(...(firm.length > 0 || inherited ? firm : rated).map(({ value }) => ratingIn(value, words, true)));
}

/** The value of a Severity field may stand on the line below its name. */
function ratingOfField({ field, rating, children: [below] }: Entry, { words }: Scope): Rating | undefined {
  if (field?.name === "field-severity" && field.value.length === 0 && below) return ratingIn(below.block.span, words);
  return field?.name === "field-fix" ? undefined : rating;
}

/** "Priority: P0 — The token is logged (a.ts:3)" is a whole finding, though it opens as a field does. */
function openingPriority({ field, citations, block }: Entry, { words }: Scope): Rating | undefined {
  const isWhole = field?.name === "field-rating" && block.kind !== "row" && citations.some(({ line }) => line !== null);
  return isWhole && FIRM_RATING.test(field.label) ? ratingIn(field.value, words, true) : undefined;
}

/** A line, item or heading that carries a marker, or a block with a `Severity:` field. */
export const marked: Layout = (entry, scope) => {
  const priority = openingPriority(entry, scope);
  if (priority) return { rating: priority, own: true };
  if (
    entry.block.kind === "row" ||
    (entry.field && entry.field.name !== "field-problem" && !(entry.rating && entry.field.name === "field-fix"))
  )
    return undefined;
  const fromFields = entry.children.filter(({ field }) => field).map((child) => ratingOfField(child, scope));
  const own =
    higher(entry.rating, firstLineRating(entry, scope), ...fromFields.filter((rating) => !rating?.soft)) ??
    ratingField(entry, scope);
  if (!own || isTally(entry) || !namesProblem(entry)) return undefined;
  if (!own.soft || scope.inherited)
    return { rating: (own.soft ? higher(own, scope.inherited) : own) ?? own, own: true };
  const hasSubstance = hasFindingFields(entry) || entry.citations.length > 0;
  const isTitled = isHeading(entry) || entry.parts[entry.titleAt]?.bold === true;
  const isAdvice = entry.field !== undefined || isOnlyGreen(own);
  return (isAdvice ? hasFindingFields(entry) && !entry.field : hasSubstance || isTitled) && scope.kind !== "praise"
    ? { rating: own, own: true }
    : undefined;
};
