import type { Lexicon } from "../text/lexicon.js";
import { countWords } from "../text/tokens.js";
import { isHeading, isMarked, type Entry } from "./outline.js";
import { wordingOf } from "./parts.js";
import { hasFindingFields, isTally, saysNothingFound } from "./shapes.js";

const isItem = ({ block }: Entry): boolean => block.kind === "item";
const isFirmlyMarked = (entry: Entry): boolean => isMarked(entry) && !entry.rating?.soft && !isTally(entry);
const hasBoldTitle = ({ parts, titleAt, field }: Entry): boolean => !field && parts[titleAt]?.bold === true;
const isAnonymous = ({ id, citations }: Entry): boolean => id === undefined && citations.length === 0;
const content = ({ children }: Entry): Entry[] =>
  children.filter(({ block }) => block.kind !== "break" && block.kind !== "comment");

const isRatedRow = ({ block, fields }: Entry): boolean =>
  block.kind === "row" && ["field-severity", "field-problem"].every((name) => fields.some((one) => one.name === name));

/** A title such as "Critical: errors are swallowed" or "Bug 2 (High)" speaks of one problem. */
function namesSingle({ parts, titleAt, citations }: Entry, words: Lexicon): boolean {
  const name = parts.find(({ isEmoji, bracketed }) => !isEmoji && !bracketed)?.prose ?? "";
  const isNumbered = /[a-z\u4e00-\u9fff]\s?#?-?\d+$/.test(
    name.slice(-20).replace(/^p\d$|(?:part|tier|priority|phase) \d/, ""),
  );
  const isWordy = parts
    .slice(titleAt)
    .some(({ prose, bracketed }) => !bracketed && wordingOf(prose.slice(0, 80), words).ownWords > 2);
  return citations.some(({ line }) => line !== null) || isNumbered || isWordy;
}

/** Whether the things below an entry are findings in their own right. */
function holdsFindings(entry: Entry): boolean {
  const { children, id, rating } = entry;
  const subHeadings = children.filter((child) => isHeading(child) && !child.field);
  if (subHeadings.some((child) => isFirmlyMarked(child) || hasFindingFields(child) || child.section?.rating))
    return true;
  if (children.filter(({ field }) => field?.name === "field-severity").length > 1) return true;
  if ([entry, ...children.filter(isHeading)].some((above) => above.children.some(isRatedRow))) return true;
  const marked = children.filter(isFirmlyMarked).length;
  if (hasFindingFields(entry)) return marked > 1 && !rating;
  const restatesTitle = (child: Entry): boolean =>
    id !== undefined && child === children[0] && isMarked(child) && child.id === undefined;
  const holdsDetailed = children.some((child) => !child.field && hasFindingFields(child) && !restatesTitle(child));
  const isRatedItem = isItem(entry) && id !== undefined && rating !== undefined && hasBoldTitle(entry);
  return marked > 1 || (holdsDetailed && !isRatedItem) || subHeadings.some((child) => child.id !== undefined);
}

/** Whether all that stands below an entry is a short "None". */
export function holdsNone(entry: Entry, words: Lexicon): boolean {
  const [first, more] = content(entry);
  return first !== undefined && !more && first.block.span.length < 60 && !first.field && saysNothingFound(first, words);
}

/** Whether the items below an entry each have a number or a title, as problems do and details do not. */
function listsProblems({ children }: Entry): boolean {
  const listed = children.filter(
    (child) => isItem(child) || isHeading(child) || child.block.kind === "row" || hasBoldTitle(child),
  );
  return listed.length > 0 && listed.every((child) => !isItem(child) || child.id !== undefined || hasBoldTitle(child));
}

/** A name with no number of its own above a numbered list or a table: "P0 — Security holes". */
function headsList(entry: Entry, words: Lexicon): boolean {
  const namesMany = wordingOf(entry.block.span.prose.slice(0, 120), words).nouns.includes("many");
  const numbered = entry.children.filter(
    (child) => isItem(child) && child.id !== undefined && (namesMany || hasBoldTitle(child)),
  );
  const isNumberedList = numbered.length > 1 && (namesMany || numbered[0] === entry.children[0]);
  return (
    isNumberedList ||
    (entry.rating?.soft === true && listsProblems(entry)) ||
    content(entry).every(({ block }) => block.kind === "row")
  );
}

/** A word or two, or a file's name, above nothing but a list: "Security", "`src/pay.ts`". */
function isCategory(entry: Entry): boolean {
  const {
    parts,
    titleAt,
    citations: [file],
    rating,
  } = entry;
  const title = parts
    .slice(titleAt)
    .filter(({ bracketed }) => !bracketed)
    .map(({ span }) => span.folded)
    .join(" ");
  const isShort = countWords(title) <= 2 || (file?.line === null && file.span.length >= title.length - 2);
  const listed = content(entry).filter(({ block }) => block.kind !== "code");
  const isList =
    listed.length > 0 &&
    listed.every((child) => isItem(child) || child.block.kind === "row" || (child.isName && hasBoldTitle(child)));
  return isShort && isList && !isItem(entry) && entry.id === undefined && (!rating || listsProblems(entry));
}

const COUNTED = /\(\d{1,3}(?: ?(?:个|项|issues?|items?|findings?))?\)\W*$/;

/** Whether an entry names a set of findings, as against one problem. */
export function isGroup(entry: Entry, words: Lexicon): boolean {
  const { section, children, id, rating, block } = entry;
  const isOnlyLabel = entry.titleAt === entry.parts.length;
  if (!entry.isName && !(isItem(entry) && isOnlyLabel)) return false;
  if (content(entry).length === 0)
    return isHeading(entry) && section !== undefined && isAnonymous(entry) && !namesSingle(entry, words);
  if (
    (id === undefined && holdsNone(entry, words)) ||
    COUNTED.test(block.span.prose.slice(-20)) ||
    holdsFindings(entry)
  )
    return true;
  if (hasFindingFields(entry)) {
    return (
      section?.rating !== undefined &&
      id === undefined &&
      !namesSingle(entry, words) &&
      children.some((child) => isItem(child) && !child.field)
    );
  }
  if (isAnonymous(entry) && headsList(entry, words)) return true;
  if (id !== undefined && rating && !isOnlyLabel && !listsProblems(entry)) return false;
  if (!section?.rating && !section?.kind && section?.status !== "resolved") return isCategory(entry);
  return (
    !namesSingle(entry, words) || (isOnlyLabel && children.some((child) => child.block.kind !== "text" || child.isName))
  );
}
