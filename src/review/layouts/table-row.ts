import type { Cell } from "../../markdown/blocks.js";
import type { Lexicon } from "../../text/lexicon.js";
import { hasLetters } from "../../text/tokens.js";
import { fieldNamed, FIRM_RATING } from "../fields.js";
import { higher, isOnlyGreen, markingOf, ratingIn, ratingOf, type Rating } from "../markers.js";
import type { Entry } from "../outline.js";
import { splitParts, wordingOf } from "../parts.js";
import type { Layout } from "./layout.js";

export const isCountCell = ({ span }: Cell): boolean =>
  /^[*\s]*\d{1,4}[*\s]*(?:[个项条]\s*)?(?:$|[(✅⚠])/.test(span.folded);

const isIdColumn = ({ header }: Cell): boolean => /^(?:#|no\.?|id|序号|编号|)$/.test(header);

/** A row of totals: "| Critical | 2 |", "| Security | 3 | High |". */
function isTally(cells: readonly Cell[], words: Lexicon): boolean {
  const counts = cells.filter(
    (cell, column) =>
      column > 0 && isCountCell(cell) && !isIdColumn(cell) && !words.of("field-line").whole(cell.header),
  );
  const isNumberColumn = ({ header }: Cell): boolean =>
    words.of("field-count", "field-problem", "critical", "warning", "suggestion").test(header);
  return (
    counts.some(isNumberColumn) ||
    (counts.length > 0 && wordingOf(cells[0]?.span.prose ?? "", words).severity !== undefined && cells[1] === counts[0])
  );
}

/** A cell that is nothing but a marker, in a column that is not known to rate something else, such as effort. */
function loneMarker(cells: readonly Cell[], words: Lexicon): Rating | undefined {
  const lone = cells.filter(
    ({ header, span }) =>
      span.length <= 16 &&
      fieldNamed(header, words)?.name !== "field-other" &&
      wordingOf(span.prose, words).ownWords === 0,
  );
  return higher(
    ...lone
      .map(({ span }) => ratingIn(span, words, true))
      .filter((rating) => rating?.soft === false && !/^(?:high|medium|low|高|中|低)$/.test(rating.markers.join())),
  );
}

/** A "Yes" in a column such as "Blocking?". */
function answeredMarker(cells: readonly Cell[], words: Lexicon): Rating | undefined {
  const asked = cells
    .filter(({ span }) => span.length <= 10 && words.of("answer-yes").whole(span.prose))
    .flatMap(({ header }) => words.of("critical").whole(header.replace("是否", "")) ?? []);
  return ratingOf(asked, words);
}

/** The rating of a row: its Severity cell, else a cell that rates it under another name, else markers that open a cell. */
function rowRating({ block, fields, citations }: Entry, words: Lexicon): Rating | undefined {
  const cells = block.cells ?? [];
  const inColumns = (named: (label: string) => boolean, strict: boolean): Rating | undefined =>
    higher(...fields.filter(({ label }) => named(label)).map(({ value }) => ratingIn(value, words, strict)));
  const opening = cells.flatMap(({ header, span }, column) => {
    const name = fieldNamed(header, words)?.name;
    const mayOpen = name === "field-problem" || (column < 2 && name === undefined) || header === "id";
    const rating = markingOf(splitParts(span), false, [], words).rating;
    const isRed = (rating?.markers.includes("🔴") === true || span.folded.startsWith("❌")) && citations.length > 0;
    return (mayOpen || isRed) && !rating?.soft ? [rating] : [];
  });
  return (
    higher(
      inColumns((label) => words.of("field-severity").test(label), false),
      ...opening,
    ) ??
    answeredMarker(cells, words) ??
    inColumns((label) => FIRM_RATING.test(label) && words.of("field-rating").test(label), true) ??
    (fields.some(({ name }) => name === "field-problem")
      ? (inColumns((label) => words.of("field-rating").whole(label) !== undefined, true) ?? loneMarker(cells, words))
      : undefined)
  );
}

/** A table row with a severity cell, or under a severity. */
export const tableRow: Layout = (entry, { words, inherited }) => {
  const {
    block: { cells },
    fields,
    citations,
    id,
  } = entry;
  const isPlaced = citations.some(({ line }) => line !== null);
  if (
    !cells ||
    entry.field ||
    (isTally(cells, words) && !isPlaced) ||
    cells.some(({ header }) => words.of("field-meaning").whole(header))
  )
    return undefined;
  const own = rowRating(entry, words);
  const rating = own ?? inherited;
  const says = cells.some(
    ({ span }) =>
      hasLetters(span.raw) &&
      !words.of("nothing-found").whole(span.prose.slice(0, 30)) &&
      wordingOf(span.prose.slice(0, 80), words).ownWords > 0,
  );
  const hasColumn = (...names: string[]): boolean => fields.some(({ name }) => names.includes(name));
  const isAboutProblems =
    hasColumn("field-problem", "field-location", "field-severity") ||
    citations.length > 0 ||
    (hasColumn("field-fix") && hasColumn("field-rating"));
  if (!rating || !says || !(isAboutProblems || id !== undefined || (!own && !hasColumn("field-status"))))
    return undefined;
  return isOnlyGreen(own) && !hasColumn("field-severity", "field-rating")
    ? undefined
    : { rating, own: own !== undefined };
};
