import type { Lexicon } from "../text/lexicon.js";
import type { Span } from "../text/source.js";
import { allMatches, hasLetters } from "../text/tokens.js";
import { citationsIn } from "./citations.js";
import { markingOf, ratingIn } from "./markers.js";
import type { Entry } from "./outline.js";
import { splitParts } from "./parts.js";
import { blocks, type Unread } from "./types.js";

function hiddenIn({ block: { kind, span, unclosed } }: Entry, words: Lexicon): Unread[] {
  // Most fences hold plain code; only a line number or a missing end is worth a closer look.
  const namesFile =
    /\bfile"?: ?"?[\w./-]{1,200}\.[a-z]/i.test(span.folded) && /\bline"?: ?\d|[a-z]:\d/i.test(span.folded);
  if (!unclosed && !namesFile && !/[a-z`]:\d|#L\d|lines? \d|\d ?行/i.test(span.folded)) return [];
  const lines = Array.from(span.folded.matchAll(/[^\n]+/g), (line): Span =>
    span.slice(line.index, line.index + line[0].length),
  );
  return lines.flatMap((whole, at): Unread[] => {
    const line = whole.slice(/^\s*(?:<!--|#+|[-*+](?=\s))?/.exec(whole.folded)?.[0].length ?? 0).trim();
    const citations = citationsIn(line, words);
    const parts = splitParts(line);
    const { rating } = markingOf(parts, false, citations, words);
    const field = /^(?:.{0,200}[{,])?\W*severity\W?:/i.exec(line.folded.slice(0, 220));
    const severity = (field ? ratingIn(line.slice(field[0].length), words) : rating)?.severity;
    if (!blocks({ severity })) return [];
    const next = lines[at + 1];
    const citation =
      [...citations, ...(next && /^\W*(?:file|location|位置)/i.test(next.folded) ? citationsIn(next, words) : [])].find(
        (one) => one.line !== null,
      ) ?? null;
    // A compiler's "a.c:3: warning: …" is pasted output, not the reviewer's finding.
    const isOutput = citations[0]?.span.start === line.start && /^warn/.test(rating?.markers.join() ?? "");
    if (unclosed) return [{ span: line, cause: "unclosed", citation }];
    const isRecord = field !== null && namesFile;
    return (citation || isRecord) && !isOutput
      ? [{ span: line, cause: kind === "code" ? "fenced" : "commented", citation }]
      : [];
  });
}

function unknownSeverities({ fields, block, children }: Entry, words: Lexicon): Unread[] {
  return fields.flatMap(({ name, exact, value }): Unread[] => {
    const isEmpty = !hasLetters(value.raw) && !/\d/.test(value.raw);
    if (
      name !== "field-severity" ||
      !exact ||
      isEmpty ||
      block.kind === "heading" ||
      (children.length > 0 && value.length === 0)
    )
      return [];
    const isKnown =
      ratingIn(value, words) !== undefined ||
      words.of("nothing-found", "resolved").opening(value.prose.replace(/^[^a-z\u4e00-\u9fff]+/, "")) !== undefined;
    const isTotals =
      block.cells?.some(({ header }) => words.of("field-count", "field-meaning").whole(header)) ??
      /^(?:\d+ [a-z]|total)/.test(value.prose);
    return isKnown || isTotals || /^\W*(?:total|合计|总计)/.test(value.prose)
      ? []
      : [{ span: value, cause: "unknown-severity", citation: null }];
  });
}

/** Codex can give its findings as JSON or as directives, with the priority in the title. */
const asData = ({ block: { span } }: Entry): Unread[] =>
  allMatches(/\btitle"? ?[:=] ?"\[P[0-2]\]/g, span.folded).map(({ 0: text, index }) => ({
    span: span.slice(index, index + text.length),
    cause: "as-data",
    citation: null,
  }));

export const readUnread = (entries: readonly Entry[], words: Lexicon): Unread[] =>
  entries.flatMap((entry) =>
    asData(entry).concat(
      entry.block.kind === "code" || entry.block.kind === "comment" || entry.block.kind === "meta"
        ? hiddenIn(entry, words)
        : unknownSeverities(entry, words),
    ),
  );
