import type { Block } from "../markdown/blocks.js";
import { isBoldLabel } from "../markdown/statements.js";
import { BLANK } from "../text/inline.js";
import type { Lexicon } from "../text/lexicon.js";
import { countWords, hasLetters } from "../text/tokens.js";
import { fieldNamed, fieldsOf, type Field } from "./fields.js";
import { higher, labelWording, markingOf, ratingIn, ratingOf, type Rating } from "./markers.js";
import { splitParts, withOpeningTag, wordingOf, type Part } from "./parts.js";
import { saysAllResolved, statusOfSection, type Status } from "./status-words.js";
import type { Citation } from "./types.js";

/** What the opening of a block says about it. */
export interface Lead {
  parts: Part[];
  /** The index of the first part that is neither label, id nor decoration. */
  titleAt: number;
  citations: Citation[];
  /** From its own markers. */
  rating: Rating | undefined;
  /** `3`, `wr1`: its number or id, without punctuation. */
  id: string | undefined;
  fields: Field[];
  /** The field that it opens with. */
  field: Field | undefined;
  /** A heading, a bold line, or a short line before a colon: it names what follows. */
  isName: boolean;
  /** What it says of the blocks below, if it is the name of a section. */
  section: Section | undefined;
}

export interface Section {
  /** The severity in a name such as "Critical Issues". */
  rating: Rating | undefined;
  kind: "recap" | "praise" | "legend" | undefined;
  status: Status | undefined;
}

const ID =
  /^[^\w\u4e00-\u9fff`]{0,12}(?:(?:issue|finding|bug|problem|item|challenge|[\u4e00-\u9fff]{2,4})\s?#?\s?(\d{1,4})\b|(?!P\d(?![-.]\d))([A-Z]{1,10}(?:-[A-Z]{1,8})?[-_]?\d{1,4}(?:[-.]\d{1,3})?)\b|(\d{1,4}(?:\.\d{1,3})*|[A-Z](?=[.)] ))(?:[.)、:\]]|\*\*|\s[-–—]|$|(?<=[.#]\d+)\s))/i;

/** "Critical: 2", "0 critical", "2 critical, 1 warning": a count names no section. */
const COUNTS = /:\W*\d+(?: \([^()]*\))?\W*$|(?:^|\s)0\s|(?:^|\s)\d+\s\D*[,·|/]\D*\s\d/;

export function idOf(text: string): string | undefined {
  const match = ID.exec(text.slice(0, 40));
  return (match?.[1] ?? match?.[2] ?? match?.[3])?.toLowerCase().replace(/[-_]0*|(?<=[a-z])0+(?=\d)/g, "");
}

/** The severity that a name gives to what follows: a marker with little else than a noun such as "issues". */
function groupRating(parts: readonly Part[], words: Lexicon): Rating | undefined {
  const wordings = parts.map((part) => labelWording(part, words));
  const named = parts.findIndex(({ isEmoji, prose }) => !isEmoji && hasLetters(prose));
  const isCollective = (at: number): boolean => {
    const { nouns = [], ownWords = 99, markers = [], opensWithMarker, severity } = wordings[at] ?? {};
    const isPlural =
      nouns.some((noun) => noun !== "one") ||
      markers.some(({ phrase }) => /s$|建议$/.test(phrase)) ||
      (opensWithMarker === true && /^\S+ status$/.test(parts[at]?.prose ?? ""));
    const isLoneCharacter =
      markers.length > 0 && markers.every(({ phrase }) => /^[高中低]$/.test(phrase)) && ownWords > 0;
    const isLongName =
      opensWithMarker && severity === "critical" && /(?:issues|findings|bugs)$/.test(parts[at]?.prose ?? "");
    return isPlural && ownWords <= (isLongName ? 4 : 2) && !isLoneCharacter;
  };
  const asides = wordings.filter((wording, at) => wording.ownWords > 0 && !isCollective(at) && !parts[at]?.bracketed);
  if (asides.length > 0 && !isCollective(named)) return undefined;
  const labels = wordings.filter((wording, at) => wording.ownWords === 0 || isCollective(at));
  const matches = labels.flatMap(({ markers }) => markers);
  // In "High priority suggestions" or "中等问题（建议修复）" the higher wins; "修复建议" alone only says what to do.
  return ratingOf(matches, words);
}

function sectionOf(block: Block, parts: readonly Part[], words: Lexicon): Section | undefined {
  const name = parts
    .filter(({ bracketed }) => !bracketed)
    .map(({ prose }) => prose)
    .join(" : ");
  const { ownWords } = wordingOf(name, words);
  const rating = groupRating(parts, words);
  const matches = words.of("legend-section", "recap-section", "praise-section").match(name);
  const matched = matches.reduce((sum, { phrase }) => sum + wordingOf(phrase, words).ownWords, 0);
  const list =
    ownWords - matched <= 2 ? (matches.find((match) => match.list !== "recap-section") ?? matches[0])?.list : undefined;
  const kind =
    list && ({ "legend-section": "legend", "recap-section": "recap", "praise-section": "praise" } as const)[list];
  // A legend that holds its markers itself says nothing of what follows.
  if (kind === "legend" && rating && block.kind === "text") return undefined;
  const status = ownWords <= 5 || saysAllResolved(name, words) ? statusOfSection(block.span.prose, words) : undefined;
  return rating || kind || status ? { rating, kind, status } : undefined;
}

function cellFields({ cells = [] }: Block, words: Lexicon): Field[] {
  return cells.flatMap(({ header, span }) => {
    const named = fieldNamed(header, words);
    return named ? [{ name: named.name, exact: named.exact, label: header, start: span.start, value: span }] : [];
  });
}

/** A row of a table of names and values: `| Severity | High |`. */
function rowAsField({ cells = [], span }: Block, words: Lexicon): Field | undefined {
  const [name, value, more] = cells;
  const label = name?.span.trim("*:").prose ?? "";
  const named = value && !more && fieldNamed(label, words);
  return named && named.exact && !words.of("field-severity").test(name?.header ?? "")
    ? { ...named, label, start: span.start, value: value.span }
    : undefined;
}

const ratingOfFields = (fields: readonly Field[], words: Lexicon): Rating | undefined =>
  higher(
    ...fields
      .filter(({ name, label }) => name === "field-severity" && !words.of("legend-section").test(label))
      .map(({ value }) => ratingIn(value, words)),
  );

export function readLead(block: Block, citations: Citation[], words: Lexicon): Lead {
  const { kind, span, number } = block;
  const plain: Lead = {
    parts: [],
    titleAt: 0,
    citations,
    rating: undefined,
    id: undefined,
    fields: [],
    field: undefined,
    isName: false,
    section: undefined,
  };
  const named = kind === "row" && rowAsField(block, words);
  if (named) return Object.assign(plain, { fields: [named], field: named, rating: ratingOfFields([named], words) });
  if (block.cells) {
    const idCell = block.cells.find(({ header }) => header === "id") ?? block.cells[0];
    return Object.assign(plain, { id: idOf(idCell?.span.folded ?? ""), fields: cellFields(block, words) });
  }
  if (kind === "code" || kind === "comment" || kind === "break") return plain;

  const text = span.folded;
  const tagged = withOpeningTag(span);
  const isTag = tagged !== span.prose && wordingOf(/\[+([^\]]*)/.exec(tagged)?.[1] ?? "", words).ownWords === 0;
  const parts = splitParts(span, isTag ? tagged : span.prose);
  const isTitle = kind === "heading" || isBoldLabel(text);
  const { rating, titleAt } = markingOf(parts, isTitle, citations, words);
  const fields = fieldsOf(span, parts, isTitle, words);
  const id = idOf(text) ?? number?.toString();
  const isName =
    isTitle ||
    (/:[*_\s]*$/.test(text.slice(-6)) && (countWords(text) <= 8 || saysAllResolved(span.prose, words))) ||
    (rating !== undefined && titleAt === parts.length && !COUNTS.test(text.slice(-80)));
  const [first] = fields;
  // "Issue 3: …" and "🔴 Bug: …" open a finding, not a field.
  const opensFinding =
    first?.name === "field-problem" &&
    (/\d/.test(first.label) || (rating !== undefined && !rating.soft && rating.markers.length > 0 && titleAt > 1));
  // "Must fix" and "🔴 Fix: …" are marked, though they hold a field's name; "Suggestion:" may be either.
  const isMarker =
    rating !== undefined &&
    !rating.soft &&
    (first?.name === "field-fix"
      ? rating.markers.join() !== "suggestion" && first.value.start > (parts[titleAt - 1]?.span.start ?? 0)
      : first?.exact === false);
  const field = first?.start === span.start && !opensFinding && !isMarker ? first : undefined;
  const isRatingField =
    field !== undefined &&
    ["field-severity", "field-rating", "field-reasoning", "field-status", "field-other", "field-verdict"].includes(
      field.name,
    );
  return {
    parts,
    titleAt,
    citations,
    rating: higher(isRatingField && kind !== "heading" ? undefined : rating, ratingOfFields(fields, words)),
    id,
    fields: isMarker && first?.start === span.start ? fields.slice(1) : fields,
    field,
    isName,
    section: isName && span.prose.replaceAll(BLANK, "").length <= 120 ? sectionOf(block, parts, words) : undefined,
  };
}
