import type { Block, Cell } from "../markdown/blocks.js";
import type { Lexicon } from "../text/lexicon.js";
import type { Span } from "../text/source.js";
import { allMatches, IDEOGRAPH } from "../text/tokens.js";
import type { Citation } from "./types.js";

const IN_PATH = "[^\\s`\"'<>|,;:*!?=#{}^。、—–…→×↔·]";
/** A whole run of a path's characters, where it holds a sign of a file. The search stops only at such a sign. */
const RUN = new RegExp(`(?:\\.${IN_PATH}|[/\\\\]|file|[A-Z]{5})${IN_PATH}*(?<=(${IN_PATH}+))`, "g");
const LONGEST_PATH = 300;
const MAY_BE_FILE = /[./\\]|file|^[([]?[A-Z]{5}/;

const DASH = "\\s?(?:-|–|—|~|\\.\\.|to|至|到)\\s?";
const RANGE = `(\\d{1,9})(?::\\d{1,4})?(?:${DASH}L?(\\d{1,9})(?![\\d.]*[a-z%]))?`;
const ATTACHED_LINE = new RegExp(`[\`*)]{0,3}(?::[L~]?|#L)${RANGE}(?!\\d|\\.\\d)`, "y");
const LINE_IN_WORDS = new RegExp(
  `(?<![a-z-])(?:[Ll]ines?(?:\\(s\\))?(?: numbers?)?|行号|(?<![\\d${IDEOGRAPH}] ?)行)[*:\`\\s~]{0,6}${RANGE}|\\bL${RANGE}\\b|第\\s?${RANGE}(?=[\\d\\s/,、-]{0,40}行)|(?<!\\d)(\\d{1,9})-(\\d{1,9})\\s?行`,
);
const LINE_BEFORE = new RegExp(`\\b[Ll]ines?\\s${RANGE}\\s(?:of|in)\\s[\`*]{0,3}$`);
const LINE_FIELD = /^[*_\s]*(?:lines?|行号?)[^\n]{0,12}?\d/i;
const LINE_LEAD = /^[*_\s]*lines? \d[\d-]*\**:/i;
const SENTENCE_END = /[.;!?]\s|。/;
const LINE_REACH = 90;
const EDGE_WORDS = new RegExp(`^[${IDEOGRAPH}]+(?=[A-Za-z])|(?<=\\.[A-Za-z]{1,10})[${IDEOGRAPH}].*$`, "g");

/** Cuts a run down to the path in it: brackets stay only where they enclose part of a segment, as in `app/(shop)/[id].tsx`. */
function pathIn(run: Span): Span {
  const text = run.folded;
  let [start, end] = [0, text.length];
  const open: number[] = [];
  for (let at = 0; at < end; at += 1) {
    const character = text.charAt(at);
    if (character === "(" || character === "[") open.push(at);
    if (character !== ")" && character !== "]") continue;
    const opened = open.pop();
    if (opened !== undefined && /[/\\.\]]/.test(text.charAt(at + 1)) && at + 2 < end) continue;
    if (text.startsWith("](", at) || !MAY_BE_FILE.test(text.slice(opened ?? start, at))) start = at + 1;
    else [start, end] = [opened === undefined || /\.\w+$/.test(text.slice(start, opened)) ? start : opened + 1, at];
  }
  const inside = open.findLast((at) => at >= start && at < end);
  if (inside !== undefined && !/\.\w+$/.test(text.slice(start, inside))) start = inside + 1;
  const core = text.slice(start, end).replace(/(?<=\.\w+)[([].*$/, "");
  const lead = /^(?!@types\/)(?:[-~@\u2190-\u2bff\ud800-\udfff]+(?![/\\]))?/.exec(core)?.[0].length ?? 0;
  return run.slice(start + lead, start + core.length).trim("", ".~");
}

function withoutChineseProse(path: Span): Span {
  const text = path.folded;
  const bare = text.replace(EDGE_WORDS, "");
  return path.slice(text.indexOf(bare), text.indexOf(bare) + bare.length);
}

/** `certain` needs no line to be a file; `likely` is one only with a line attached. */
function likelihood(path: string, words: Lexicon): "certain" | "likely" | undefined {
  const lower = path.toLowerCase();
  const segments = lower.split(/[/\\]/);
  const name = segments.at(-1) ?? "";
  const extension = /\.([a-z][a-z0-9]*)$/.exec(name)?.[1] ?? "";
  const isHost = (text: string): boolean =>
    text.lastIndexOf(".") > 0 && words.of("host-endings").test(text.slice(text.lastIndexOf(".") + 1));
  if (lower.startsWith("//") || words.of("product-names").whole(lower)) return undefined;
  if (segments.length > 1 && isHost(segments[0] ?? "")) return undefined;
  if (words.of("file-extensions").test(extension) && name !== `.${extension}` && !/^[\d.]+\w$/.test(name))
    return "certain";
  if (/^\.env\b/.test(name) || words.of("file-names").whole(name.split(".")[0] ?? ""))
    return /^[.A-Z]/.test(path.slice(-name.length)) ? "certain" : undefined;
  if (/^\.[a-z]/.test(name)) return "likely";
  if (segments.length > 1)
    return extension || /^(?:\.\/)?(?:bin|scripts?|hooks|tools|\.\w+)\//.test(lower) ? "likely" : undefined;
  return extension && extension.length <= 4 && !isHost(name) && path.endsWith(extension) ? "likely" : undefined;
}

function cite(path: Span, match: RegExpExecArray | null, end = path.end): Citation {
  const [line, endLine] = (match?.slice(1) ?? []).filter(Boolean).map(Number);
  const written = path.raw.normalize().replace(/\\(?=_(?!_))/g, "");
  const file = written
    .replace(/^\/\/[^/]+\/.*?\/blob\/[^/]+\//, "")
    .replace(/^\/\/(?=\/)/, "")
    .replaceAll("\\", "/")
    .replaceAll("%20", " ");
  return {
    span: path.source.span(path.start, end),
    file,
    line: line ?? null,
    endLine: endLine ?? line ?? null,
    fenced: false,
  };
}

/** A drive letter, or folders with spaces in a code span, stand before the run that the scan found. */
function widen(path: Span): Span {
  const before = path.source.folded.slice(Math.max(0, path.start - 80), path.start);
  const pattern = /^[/\\]/.test(path.folded) ? /(?<!\w)[A-Za-z]:$/ : /(?<=(?:^|[\s(*])`)[\w.-]+\/[\w/ -]*\w $/;
  return path.source.span(path.start - (pattern.exec(before)?.[0].length ?? 0), path.end);
}

/** The files that a text names, each with the line that is attached to it or follows it in words. */
export function citationsIn(span: Span, words: Lexicon): Citation[] {
  const text = span.folded;
  const found: Citation[] = [];
  for (const { 0: fromSign, 1: run = "", index: signAt } of allMatches(RUN, text)) {
    const index = signAt + fromSign.length - run.length;
    if (
      run.length > LONGEST_PATH ||
      run.length < 3 ||
      !MAY_BE_FILE.test(run.slice(0, -1) + run.slice(-1).replace(".", ""))
    )
      continue;
    const whole = pathIn(span.slice(index, index + run.length));
    const path = text[index - 1] === "`" ? whole : withoutChineseProse(whole);
    ATTACHED_LINE.lastIndex = path.end - span.start;
    const attached = ATTACHED_LINE.exec(text);
    const isLink = attached !== null && /^\/\/(?:\/|[^/]+\/.*\/blob\/)/.test(path.folded);
    const kind = isLink ? "likely" : likelihood(path.folded, words);
    if (attached && kind) found.push(cite(widen(path), attached, path.end + attached[0].length));
    else if (kind === "certain" && text[path.end - span.start] !== "(") found.push(cite(widen(path), null));
    else if (
      kind === "certain" &&
      /^\((?:line|L\d|第)/i.test(text.slice(path.end - span.start, path.end - span.start + 5))
    )
      found.push(cite(path, null));
  }
  return found.map((citation, at) =>
    citation.line === null ? withLineInWords(citation, span, found[at + 1]) : citation,
  );
}

function withLineInWords(bare: Citation, within: Span, next: Citation | undefined): Citation {
  const { source, start, end } = bare.span;
  const after = source.folded.slice(end, Math.min(end + LINE_REACH, next?.span.start ?? within.end));
  const following = LINE_IN_WORDS.exec(after);
  const isOfNext = following && next && /^\s(?:of|in)\s[`*]*$/.test(after.slice(following.index + following[0].length));
  if (following && !isOfNext && !SENTENCE_END.test(after.slice(0, following.index))) {
    return cite(bare.span, following, end + following.index + following[0].length);
  }
  return cite(bare.span, LINE_BEFORE.exec(source.folded.slice(Math.max(within.start, start - 40), start)));
}

/** Where a finding names one file and gives a line apart from it ("Location: line 12"), the two make a citation. */
export function withDetachedLine(citations: readonly Citation[], statements: readonly Span[]): Citation | undefined {
  const [first] = citations;
  if (!first || citations.some((other) => other.line !== null || baseName(other) !== baseName(first))) return undefined;
  const match = statements.map(({ folded }) => LINE_IN_WORDS.exec(folded)).find((found) => found !== null);
  return match && cite(citations.reduce((a, b) => (b.file.length > a.file.length ? b : a)).span, match);
}

/** Gives a bare file the line that a field or column of its own holds. */
function withLine(citations: Citation[], line: Span | undefined): Citation[] {
  const [first, ...rest] = citations;
  const match = line && new RegExp(`^[^\\d]{0,20}${RANGE}`).exec(line.folded);
  return first?.line === null && match ? [cite(first.span, match), ...rest] : citations;
}

const lineCell = (cells: Cell[], words: Lexicon): Span | undefined =>
  cells.find(({ header }) => words.of("field-line").whole(header))?.span;

/** The citations of each block, given all the blocks of a document in order. */
export function citationsByBlock(all: readonly Block[], words: Lexicon): Map<Block, Citation[]> {
  const read = ({ kind, span, cells }: Block, next: Block | undefined): Citation[] => {
    if (kind === "comment" || kind === "break") return [];
    if (kind === "code") return fencedCitations(span, words);
    if (cells)
      return withLine(
        cells.flatMap((cell) => citationsIn(cell.span, words)),
        lineCell(cells, words),
      );
    const opening = next?.span.slice(0, 30).folded ?? "";
    // Under a heading that names a file, each item "Line 3: …" is a finding with a line of its own.
    const isField =
      LINE_FIELD.test(opening) && !(kind === "heading" && next?.kind === "item" && LINE_LEAD.test(opening));
    return withLine(citationsIn(span, words), isField ? next?.span : undefined);
  };
  return new Map(all.map((block, at) => [block, read(block, all[at + 1])]));
}

/** In code, `order.id` and `a.b[1:2]` abound, so only a path with a line attached counts. */
function fencedCitations(span: Span, words: Lexicon): Citation[] {
  if (!/[a-z]:\d/.test(span.folded)) return [];
  return citationsIn(span, words)
    .filter(({ line }) => line !== null)
    .map((citation) => ({ ...citation, fenced: true }));
}

/** The first place with a line, else the first file. Fenced code is the last resort. */
export const firstPlace = (citations: readonly Citation[]): Citation | null =>
  citations.find(({ line, fenced }) => line !== null && !fenced) ??
  citations.find(({ line }) => line !== null) ??
  citations[0] ??
  null;

export const baseName = ({ file }: Citation): string => file.slice(file.lastIndexOf("/") + 1);

export const placeKey = (citation: Citation): string => `${baseName(citation)}:${citation.line}`;
