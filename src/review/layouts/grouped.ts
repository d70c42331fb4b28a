import { weakMemoize } from "../../text/collections.js";
import { isHeading, type Entry } from "../outline.js";
import { isTally, namesProblem, saysNothingFound } from "../shapes.js";
import { isTick } from "../status.js";
import type { Layout } from "./layout.js";

const isTitled = (entry: Entry): boolean =>
  isHeading(entry) ||
  entry.block.kind === "item" ||
  (entry.block.kind === "text" &&
    !entry.field &&
    (entry.id !== undefined ||
      (entry.parts[entry.titleAt]?.bold === true && !/:\W*$/.test(entry.block.span.folded.slice(-5)))));

const holdsOnlyProse = weakMemoize(
  ({ children }: Entry) =>
    !children.some((child) => isTitled(child) || child.block.kind === "row" || child.children.some(isTitled)),
);

/** Where a severity has only paragraphs below it, the first of them is a finding, and so is each that opens with a place. */
function isLoneParagraph(entry: Entry): boolean {
  const { parent, block, citations } = entry;
  if (!parent || block.kind !== "text" || entry.isName) return false;

  const opensWithPlace = (citations[0]?.span.start ?? Infinity) - block.span.start <= 3;
  return holdsOnlyProse(parent) && (entry === parent.children[0] || opensWithPlace);
}

/** An item, sub-heading or bold lead under a heading or label that is itself a severity. */
export const grouped: Layout = (entry, { inherited, words }) => {
  if (!inherited || entry.block.kind === "row" || !(isTitled(entry) || isLoneParagraph(entry))) return undefined;
  if (
    entry.field &&
    !["field-problem", "field-location"].includes(entry.field.name) &&
    entry.children.length === 0 &&
    entry.field.exact &&
    entry.field.name !== "field-fix"
  )
    return undefined;
  const isPraise = isTick(entry.parts[0]) && !isHeading(entry) && inherited.severity === "suggestion";
  return isPraise || isTally(entry) || !namesProblem(entry) || saysNothingFound(entry, words)
    ? undefined
    : { rating: inherited, own: false };
};
