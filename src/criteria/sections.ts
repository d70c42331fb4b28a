import type { Block } from "../markdown/blocks.js";
import { isBoldLabel } from "../markdown/statements.js";
import type { Lexicon, WordListName } from "../text/lexicon.js";
import type { Span } from "../text/source.js";
import { countWords } from "../text/tokens.js";
import { splitId } from "./ids.js";
import type { SectionName } from "./types.js";

/** A label ranks below every heading. */
const LABEL_LEVEL = 7;

export interface Heading {
  block: Block;
  level: number;
  name: SectionName | "scenarios" | undefined;
}

/** A top-level block with the headings around it. */
export interface Placed {
  block: Block;
  /** Set where the block is itself a heading or a label. */
  heading: Heading | undefined;
  /** The known section that it stands in, or opens. */
  section: Heading | undefined;
  /** The nearest heading or label above it. */
  parent: Heading | undefined;
}

const NAMES = ["outcomes", "acceptance", "verification", "quality", "scope", "baseline", "scenarios"] as const;
const LISTS = NAMES.map((name) => `section-${name}` as const);

/** A heading's words without numbering, emoji and bracketed remarks. */
export const bareName = (span: Span): string =>
  span.prose
    .slice(0, 200)
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, " ")
    .replace(/^[^a-z\u4e00-\u9fff]+/, "")
    .replace(/^(?:[ivx]{1,4}|[a-z]|[一二三四五六七八九十]{1,3})[.、)]\s*/, "")
    .replace(/[^a-z\d\u00c0-\u052f\u3040-\ud7af]+$/, (tail) => (tail.includes("\0") ? tail : ""));

export const opensWith = (span: Span, list: WordListName, words: Lexicon): boolean =>
  words.of(list).opening(bareName(span)) !== undefined;

function nameOf(span: Span, words: Lexicon): Heading["name"] {
  if (span.length > 200) return undefined;
  const name = bareName(span);
  const known = words.of(...LISTS);
  // "Acceptance Criteria — Export", "Outcomes / 预期结果" and "Story 2 acceptance criteria" name their section too.
  const whole =
    known.whole(name) ??
    name
      .split(/\s[-/|&]\s|[—–:]/)
      .map((part) => known.whole(part))
      .find((match, at) => match && (at === 0 || match.list === "section-acceptance"));
  const last = known.match(name).at(-1);
  const isQualified =
    last?.end === name.length &&
    last.list === "section-acceptance" &&
    countWords(last.phrase) > 1 &&
    countWords(name) <= 5;
  return (whole ?? (isQualified ? last : undefined))?.list.slice("section-".length) as Heading["name"];
}

function headingOf(block: Block, words: Lexicon): Heading | undefined {
  if (block.kind === "heading") {
    const name = splitId(block.span).id ? undefined : nameOf(block.span, words);
    return { block, level: block.depth ?? 1, name };
  }
  const text = block.span.length <= 200 && block.kind === "text" ? block.span.folded : "";
  const isBold = isBoldLabel(text);
  if (!(isBold || text.endsWith(":")) || splitId(block.span).id) return undefined;
  const name = nameOf(block.span, words);
  const isPlainSection = name === "acceptance" || name === "scenarios";
  return isBold || isPlainSection ? { block, level: LABEL_LEVEL, name } : undefined;
}

/** "Verification" below an outcome's own heading or paragraph is a field of it, unless entries with ids follow. */
function isField({ name, level }: Heading, outcome: Block | undefined, next: Block | undefined): boolean {
  if (name !== "verification" || !outcome || level <= (outcome.depth ?? LABEL_LEVEL - 1)) return false;
  const listsEntries = next !== undefined && (next.kind === "row" || splitId(next.span).id !== null);
  return !listsEntries || (level === LABEL_LEVEL && outcome.kind === "heading");
}

export function placeBlocks(blocks: readonly Block[], words: Lexicon): Placed[] {
  let section: Heading | undefined;
  let parent: Heading | undefined;
  let isFilled = false;
  let outcome: Block | undefined;
  return blocks.map((block, at) => {
    const named = headingOf(block, words);
    const heading = named && !isField(named, outcome, blocks[at + 1]) ? named : undefined;
    if (section && outcome?.kind !== "heading" && block.kind === "text" && splitId(block.span).id) outcome = block;
    else if (
      heading &&
      (heading.level < LABEL_LEVEL || heading.name) &&
      (heading.name || heading.level <= (outcome?.depth ?? Infinity))
    )
      outcome = section && splitId(block.span).id ? block : undefined;
    const above = parent;
    if (heading) {
      // A bold line right below a bold section label divides that section and does not end it.
      const divides =
        heading.level === LABEL_LEVEL && section?.level === LABEL_LEVEL && (!isFilled || parent !== section);
      const isBelow = section !== undefined && section.level > 1 && heading.level > section.level;
      const continues =
        isBelow && heading.name === "acceptance" && (section?.name === "outcomes" || section?.name === "acceptance");
      if (heading.name && !continues) [section, isFilled] = [heading, false];
      else if (section && heading.level <= section.level && !divides) section = undefined;
      if (heading.level < LABEL_LEVEL || heading.name || splitId(parent?.block.span ?? block.span).id === null)
        parent = heading;
    } else isFilled ||= block.kind === "item" || block.kind === "row";
    return { block, heading, section, parent: above };
  });
}
