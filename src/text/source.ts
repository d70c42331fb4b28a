import { LintError } from "../errors.js";
import { blankQuoted, findCodeSpans } from "./inline.js";

export interface Point {
  line: number;
  column: number;
}

/** A document as it is handed to the linter. */
export interface Input {
  path: string;
  text: string;
}

export const notUtf8 = (path: string): LintError =>
  new LintError("encoding", `${path} is not UTF-8 text: save it as UTF-8`);

/** Binary files and UTF-16 without a BOM can be valid UTF-8; their many zero bytes give them away. A review may quote one. */
export function checkIsText({ path, text }: Input): void {
  if (text.includes("\0") && text.replaceAll("\0", "").length < text.length * 0.99) throw notUtf8(path);
}

/** Lower case of the same length, so that offsets carry over. */
export const lowerCase = (text: string): string => text.replaceAll("İ", "I").toLowerCase();

/** A file's text with one kind of line end and no BOM. Neither change moves a line or a column. */
export class Source {
  readonly path: string;
  readonly text: string;
  /** The text with the ways of typing one thing made alike, offset for offset. */
  readonly folded: string;
  readonly lineStarts: number[] = [0];
  #lower: string | undefined;

  constructor({ path, text }: Input, fold: (text: string) => string = (same) => same) {
    this.path = path;
    this.text = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    this.folded = fold(this.text);
    for (let at = this.text.indexOf("\n"); at >= 0; at = this.text.indexOf("\n", at + 1)) this.lineStarts.push(at + 1);
  }

  /** `folded` in lower case. */
  get lower(): string {
    return (this.#lower ??= lowerCase(this.folded));
  }

  get lineCount(): number {
    return this.lineStarts.length - (this.lineStarts.at(-1) === this.text.length ? 1 : 0);
  }

  pointAt(offset: number): Point {
    let [low, high] = [0, this.lineStarts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.startOf(middle + 1) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - this.startOf(low + 1) + 1 };
  }

  /** The offset of a 1-based line; past the last line, the end of the text. */
  startOf(line: number): number {
    return this.lineStarts[line - 1] ?? this.text.length;
  }

  span(start: number, end: number): Span {
    return new Span(this, start, end);
  }

  line(line: number): Span {
    return this.span(this.startOf(line), (this.lineStarts[line] ?? this.text.length + 1) - 1);
  }
}

const isSpaceOr = (others: string, character: string): boolean =>
  character === " " || character === "\n" || character === "\t" || (others !== "" && others.includes(character));

/** A stretch of a source: what readers work on and what messages point at. */
export class Span {
  #prose: string | undefined;

  constructor(
    readonly source: Source,
    readonly start: number,
    readonly end: number,
  ) {}

  get line(): number {
    return this.source.pointAt(this.start).line;
  }

  get length(): number {
    return this.end - this.start;
  }

  get raw(): string {
    return this.source.text.slice(this.start, this.end);
  }

  get folded(): string {
    return this.source.folded.slice(this.start, this.end);
  }

  get lower(): string {
    return this.source.lower.slice(this.start, this.end);
  }

  /** For display: on one line, and the same however the file was wrapped or saved. */
  get text(): string {
    return this.raw
      .replace(/\n[\s>]*/g, " ")
      .replaceAll("\uFE0F", "")
      .replace(/\s{2,}|[^\S ]/g, " ")
      .trim()
      .normalize();
  }

  /** The writer's own words in lower case: code, link targets and quotations are blanked. */
  get prose(): string {
    return (this.#prose ??= blankQuoted(this.lower));
  }

  /** The contents of its code spans. */
  get code(): Span[] {
    return findCodeSpans(this.folded).map(({ start, end, fence }) => this.slice(start + fence, end - fence));
  }

  /** Offsets count from this span's start. */
  slice(start: number, end: number = this.length): Span {
    return new Span(this.source, this.start + start, this.start + Math.max(start, end));
  }

  /** Without white space, and any of the given characters, at its start and at its end. */
  trim(leading = "", trailing = leading): Span {
    const { folded } = this.source;
    let { start, end } = this;
    while (start < end && isSpaceOr(leading, folded.charAt(start))) start += 1;
    while (start < end && isSpaceOr(trailing, folded.charAt(end - 1))) end -= 1;
    return start === this.start && end === this.end ? this : new Span(this.source, start, end);
  }

  contains(other: Span): boolean {
    return this.start <= other.start && other.start < this.end;
  }
}

export const textOf = (spans: readonly Span[]): string =>
  spans
    .map(({ text }) => text)
    .filter(Boolean)
    .join(" ");
