import type { Lexicon } from "../text/lexicon.js";
import { countWords } from "../text/tokens.js";
import type { Field } from "./fields.js";
import { isHeading, isMarked, type Entry } from "./outline.js";
import { wordingOf } from "./parts.js";

/** The fields in an entry's own statement and directly below it. */
export const ownFields = (entry: Entry): Field[] => [
  ...entry.fields.filter((field) => field !== entry.field),
  ...entry.children.flatMap((child) => (child.field && !(isHeading(child) && child.id) ? child.fields : [])),
];

const FINDING_FIELDS = [
  "field-location",
  "field-line",
  "field-problem",
  "field-fix",
  "field-severity",
  "field-reasoning",
];

export const hasFindingFields = (entry: Entry): boolean =>
  entry.children.some(
    ({ field, block, id }) =>
      field &&
      FINDING_FIELDS.includes(field.name) &&
      (field.exact || field.name === "field-fix" || field.name === "field-location") &&
      (block.kind === "text" || id === undefined),
  );

const TALLY =
  /^[\s*:)\]|=—–-]*\(?(\d{1,4})[\s*]*(?:$|[(),;|/个项条处。✅⚠]|\.(?!\d)|[-–—]\s|(?:open|remaining|new|found|total|issues?|findings?|items?|bugs?|problems?)\b(?![\s]+(?!found|identified|remain|\()[a-z]))/i;

/** The number after a severity label, as in "Critical: 2". */
export function tallyOf({ parts, block, rating }: Entry): number | undefined {
  const at = parts.findIndex(({ isEmoji }) => !isEmoji);
  const label = parts[at];
  if (!rating || !label || /\d$/.test(label.prose.replace(/p\d/g, "")) || label.prose.length > 30) return undefined;
  const end = parts[at + 1]?.bracketed && !/^\d/.test(parts[at + 1]?.prose ?? "") ? (parts[at + 1] ?? label) : label;
  const count = TALLY.exec(
    block.span.source.folded.slice(end.span.end, Math.min(block.span.end, end.span.end + 60)),
  )?.[1];
  return count === undefined ? undefined : Number(count);
}

/** "Critical: 2" or "🔴 2 critical, 🟡 3 warnings". */
export function isTally(entry: Entry): boolean {
  const first = entry.parts.find(({ isEmoji }) => !isEmoji);
  const isPlaced = entry.citations.some(({ line }) => line !== null) && tallyOf(entry) !== 0;
  return (
    !isPlaced &&
    !hasFindingFields(entry) &&
    ((tallyOf(entry) !== undefined && entry.titleAt > 0) ||
      (/^\d+\s/.test(first?.prose ?? "") && entry.parts.indexOf(first as never) < entry.titleAt))
  );
}

/** Whether there is more to it than a label: a legend's line or an empty group has nothing more. */
export function namesProblem(entry: Entry): boolean {
  const { parts, titleAt, children, rating, citations } = entry;
  if (citations.length > 0 || hasFindingFields(entry)) return true;
  if (titleAt < parts.length) return new Set(rating?.markers).size < 5;
  const words = parts.filter(({ isEmoji }) => !isEmoji);
  const isOnlyNoun = words.length === 1 && /^(?:issue|problem|bug|error)(?: found)?$/.test(words[0]?.prose ?? "");
  return isOnlyNoun || (children.length > 0 && (entry.id !== undefined || !rating));
}

/** "None", "No critical issues found", 无. "No rate limit on login" is a finding. */
export function saysNothingFound(entry: Entry, words: Lexicon): boolean {
  const opening = (part: Entry["parts"][number]): boolean =>
    !part.isEmoji &&
    (wordingOf(part.prose.slice(0, 60), words).markers.length === 0 ||
      !(part.beforeColon || part.bold) ||
      /^no/.test(part.prose));
  const sentence = (entry.parts.find(opening)?.prose ?? "").split(/[,，]/)[0]?.slice(0, 120) ?? "";
  const match = words.of("nothing-found").match(sentence)[0];
  if (!match || wordingOf(sentence.slice(0, match.start), words).ownWords > 1) return false;
  const rest = sentence.slice(match.end);
  const { ownWords, nouns, markers } = wordingOf(rest, words);
  if (
    match.group === "alone" &&
    (ownWords === 0 ||
      (/^no/.test(match.phrase) &&
        !/^\s*(?:of|checks?|stops?|prevents?|validates?|guards?)\b/.test(rest) &&
        entry.citations.length === 0))
  )
    return true;
  const head = wordingOf(rest.trim().split(/\s+/, 6).join(" "), words);
  const isAboutFindings =
    head.nouns.includes("many") ||
    markers.length > 0 ||
    (nouns.length > 0 && ownWords <= 1 && !/error|item/.test(rest));
  return (
    isAboutFindings &&
    (entry.citations.every(({ line }) => line === null) || ownWords <= 1) &&
    !/\b(?:errors|comments|notes|changes|actions) (?:are|is|get)\b/.test(rest)
  );
}

const isFirmlyMarked = (entry: Entry): boolean => isMarked(entry) && !entry.rating?.soft && !isTally(entry);

/** Whether the things below an entry are findings in their own right. */
function holdsFindings(entry: Entry): boolean {
  const { children } = entry;
  const subHeadings = children.filter((child) => isHeading(child) && !child.field);
  if (subHeadings.some((child) => isFirmlyMarked(child) || hasFindingFields(child) || child.section?.rating))
    return true;
  if (children.filter(({ field }) => field?.name === "field-severity").length > 1) return true;
  const marked = children.filter(isFirmlyMarked).length;
  if (hasFindingFields(entry)) return marked > 1 && !entry.rating;
  const restatesTitle = (child: Entry): boolean =>
    entry.id !== undefined && child === children[0] && isMarked(child) && child.id === undefined;
  const titled = children.filter((child) => !child.field && hasFindingFields(child) && !restatesTitle(child));
  return marked > 1 || titled.length > 0 || subHeadings.some(({ id }) => id !== undefined);
}

/** Whether an entry names a set of findings, as against one problem. */
export function isGroup(entry: Entry, words: Lexicon): boolean {
  const { section, children, parts, titleAt, id, block } = entry;
  const said = children.filter(({ block: { kind } }) => kind !== "break");
  if (
    entry.isName &&
    id === undefined &&
    said[0] &&
    said.length === 1 &&
    said[0].block.span.length < 60 &&
    !said[0].field &&
    saysNothingFound(said[0], words)
  )
    return true;
  if (children.length === 0)
    return (
      isHeading(entry) &&
      section !== undefined &&
      entry.citations.length === 0 &&
      id === undefined &&
      !namesSingle(entry, words)
    );
  if (!entry.isName && !(block.kind === "item" && titleAt === parts.length)) return false;
  const isCounted = /\(\d{1,3}(?: ?(?:个|项|issues?|items?|findings?))?\)\W*$/.test(block.span.prose.slice(-20));
  if (isCounted || holdsFindings(entry)) return true;
  if (hasFindingFields(entry))
    return (
      section?.rating !== undefined &&
      id === undefined &&
      !namesSingle(entry, words) &&
      children.some((child) => !child.field && child.block.kind === "item")
    );
  const hasList =
    children.some(({ block: { kind } }) => kind === "item" || kind === "row" || kind === "heading") ||
    children.some((child) => child.isName);
  const listsProblems =
    hasList &&
    children.every(
      (child) => child.block.kind !== "item" || child.id !== undefined || child.parts[child.titleAt]?.bold === true,
    );
  const numbered = children.filter(
    (child) => child.block.kind === "item" && child.id !== undefined && child.parts[child.titleAt]?.bold === true,
  );
  if (id === undefined && entry.citations.length === 0 && numbered.length > 1 && numbered[0] === children[0])
    return true;
  if (id !== undefined && entry.rating && titleAt < parts.length && !listsProblems) return false;
  if (
    id === undefined &&
    entry.citations.length === 0 &&
    ((entry.rating?.soft && listsProblems) ||
      children.every(({ block: { kind } }) => kind === "row" || kind === "break"))
  )
    return true;
  if (section?.rating || section?.kind || section?.status === "resolved")
    return !namesSingle(entry, words) || (hasList && titleAt === parts.length);
  const title = parts
    .slice(titleAt)
    .filter(({ bracketed }) => !bracketed)
    .map(({ span }) => span.folded)
    .join(" ");
  const isCategory =
    countWords(title) <= 2 || (entry.citations[0]?.line === null && entry.citations[0].span.length >= title.length - 2);
  const isList = children.every((child) => ["item", "row", "break", "code"].includes(child.block.kind));
  return (
    isCategory && hasList && block.kind !== "item" && isList && id === undefined && (!entry.rating || listsProblems)
  );
}

/** A title such as "Critical: errors are swallowed" or "Bug 2 (High)" speaks of one problem. */
function namesSingle({ parts, titleAt, citations }: Entry, words: Lexicon): boolean {
  const named = parts.filter(({ isEmoji, bracketed }) => !isEmoji && !bracketed);
  const isNumbered = /[a-z\u4e00-\u9fff]\s?#?-?\d+$/.test(
    named[0]?.prose.replace(/^p\d$|part \d|tier \d|priority \d|phase \d/, "") ?? "",
  );
  return (
    citations.some(({ line }) => line !== null) ||
    isNumbered ||
    parts.slice(titleAt).some(({ prose, bracketed }) => !bracketed && wordingOf(prose.slice(0, 80), words).ownWords > 2)
  );
}
