import type { Lexicon } from "../text/lexicon.js";
import type { Span } from "../text/source.js";
import { countWords } from "../text/tokens.js";
import { labelWording } from "./markers.js";
import type { Entry } from "./outline.js";

export const SEPARATORS = "*_~:—–-|,.";

const SENTENCE_BREAK = /(?<!\be\.g|\bi\.e|\bvs|\d)[.!?;]\s+|。|\n(?=[A-Z][a-z]+ )/;

type Split = [title: Span, rest: Span];

function atFirstSentence(span: Span): Split {
  const end = SENTENCE_BREAK.exec(span.folded.replace(/`[^`]*`/g, (code) => "_".repeat(code.length)))?.index;
  return [span.slice(0, end), span.slice(end ?? span.length)];
}

/** Where the tags that close a statement begin, as in "… (High) ✅ Fixed". */
function closingTags({ parts, titleAt, block }: Entry, words: Lexicon): number {
  const last = parts.findLastIndex((part, at) => {
    if (at <= titleAt) return true;
    const { ownWords, markers } = labelWording(part, words);
    return !(
      part.isEmoji ||
      (ownWords === 0 && markers.length > 0) ||
      (part.prose.length < 20 && words.of("resolved").whole(part.prose))
    );
  });
  return parts[last + 1]?.span.start ?? block.span.end;
}

/** Splits a finding's first statement, or its row, into the title and the explaining rest. */
export function splitTitle(entry: Entry, words: Lexicon): Split {
  const { parts, titleAt, block, fields, field, citations, isName, children } = entry;
  const problem = (
    children[0]?.isRecordField ? children.flatMap((child) => child.fields) : block.cells ? fields : []
  ).find(({ name }) => name === "field-problem");
  const wordiest = block.cells
    ?.map(({ span }) => span)
    .reduce((a, b) => (countWords(b.prose) > countWords(a.prose) ? b : a));
  const given = problem?.value ?? wordiest;
  if (given) return atFirstSentence(given);

  const { source } = block.span;
  const start = parts[titleAt]?.span.start ?? block.span.start;
  const end = Math.min(
    fields.find((one) => one !== field && one.start > start)?.start ?? Infinity,
    closingTags(entry, words),
  );
  const whole = source.span(start, Math.max(start, end)).trim("", "([");
  const place = citations[0]?.span;
  const afterPlace =
    place && place.start - start <= 1 ? whole.slice(Math.min(place.end - start, whole.length)) : undefined;
  const lead =
    afterPlace && /^[`*\s]*(?:[:—–]|-\s)/.test(afterPlace.folded)
      ? afterPlace.trim("`", "").trim(SEPARATORS, "")
      : whole;
  const boldEnd = parts[titleAt]?.bold && !afterPlace ? lead.folded.indexOf("**") : -1;
  if (isName) return [lead, lead.slice(lead.length)];
  return boldEnd > 0 ? [lead.slice(0, boldEnd), lead.slice(boldEnd)] : atFirstSentence(lead);
}
