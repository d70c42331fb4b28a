import { weakMemoize } from "../../text/collections.js";
import type { Lexicon } from "../../text/lexicon.js";
import { isHeading, type Entry } from "../outline.js";
import { isTally, namesProblem, saysNothingFound } from "../shapes.js";
import { isTick, saysAllResolved } from "../status-words.js";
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
function isLoneParagraph(entry: Entry, words: Lexicon): boolean {
  const { parent, block, citations } = entry;
  if (!parent || !(parent.rating ?? parent.section?.rating) || block.kind !== "text" || entry.isName) return false;
  if (citations.length === 0 && saysAllResolved(block.span.trim("*_").prose, words)) return false;

  const opensWithPlace = (citations[0]?.span.start ?? Infinity) - block.span.start <= 3;
  return holdsOnlyProse(parent) && (entry === parent.children[0] || opensWithPlace);
}

/** Below "None." or a heading that counts (0), a paragraph that cites nothing is the review going on. */
function followsNone({ parent, block, citations, id }: Entry, words: Lexicon): boolean {
  const first = parent?.children[0];
  if (!first || block.kind !== "text" || citations.length > 0 || id !== undefined) return false;
  return parent.block.span.folded.endsWith("(0)") || (first.block.span.length < 40 && saysNothingFound(first, words));
}

/** An item, sub-heading or bold lead under a heading or label that is itself a severity. */
export const grouped: Layout = (entry, { inherited, words }) => {
  if (!inherited || entry.block.kind === "row" || !(isTitled(entry) || isLoneParagraph(entry, words))) return undefined;
  // "Status:" or "Note:" under a severity speaks of the group; "Test:" or "Risk:" opens a finding.
  const { field } = entry;
  if (
    field?.exact &&
    entry.children.length === 0 &&
    (/^(?:note|注意|备注)/.test(field.label) ||
      ["field-status", "field-severity", "field-verdict", "field-line"].includes(field.name))
  )
    return undefined;
  const isPraise = isTick(entry.parts[0]) && !isHeading(entry) && inherited.severity === "suggestion";
  return isPraise ||
    followsNone(entry, words) ||
    isTally(entry) ||
    !namesProblem(entry) ||
    saysNothingFound(entry, words)
    ? undefined
    : { rating: inherited, own: false };
};
