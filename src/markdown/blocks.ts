import type { Heading, ListItem, Nodes, Table } from "mdast";
import { toString } from "mdast-util-to-string";
import { Source, type Input, type Span } from "../text/source.js";
import { checkShape, checkSize } from "./limits.js";
import { parseLines } from "./parse.js";
import { foldMarkdown, hasFrontMatter, inlineComments, linesForParser, unwrap } from "./prepare.js";
import { isBoldLabel, splitStatements } from "./statements.js";

export interface Cell {
  /** The text of its column's header, in lower case. */
  header: string;
  span: Span;
}

export interface Block {
  /** `text` is one statement of a paragraph, `meta` one line of front matter, `break` a horizontal rule. */
  kind: "heading" | "text" | "item" | "row" | "code" | "comment" | "meta" | "break";
  /** Its own words: of an item the first statement, without the bullet and the box. */
  span: Span;
  /** The rest of an item. */
  children: Block[];
  /** Of a heading. */
  depth?: number | undefined;
  /** Of an item in a numbered list. */
  number?: number | undefined;
  /** Of an item with an empty box. */
  unticked?: boolean | undefined;
  /** Of a row. */
  cells?: Cell[] | undefined;
  /** Of a fence or comment that nothing closes. */
  unclosed?: boolean | undefined;
}

export interface MarkdownDocument {
  source: Source;
  /** In document order. Lists, tables and quotes are dissolved into their items, rows and statements. */
  blocks: Block[];
  /** The whole text, without a fence that wraps it. */
  content: Span;
  comments: Span[];
}

/** All blocks have the same keys, which keeps the many tests on them fast. */
const block = (kind: Block["kind"], span: Span, more: Partial<Block> = {}): Block => ({
  kind,
  span,
  children: more.children ?? [],
  depth: more.depth,
  number: more.number,
  unticked: more.unticked,
  cells: more.cells,
  unclosed: more.unclosed,
});

function spanOf(node: Nodes, window: Span): Span {
  return window.slice(node.position?.start.offset ?? 0, node.position?.end.offset ?? 0);
}

/** Markdown's own numbers, or those that it does not know: "1、", "1．", and "1.1" before WHEN or IF. */
const NUMBERING = /^(\d{1,3})(?:[.)）]\s+|(、|．(?!\d)|\.\d{1,2}\.?\s+(?=WH|IF |THE )))/;

/** A list that starts at 4 cannot interrupt a paragraph in CommonMark, though writers go on counting after a label. */
function withNumberedItems(spans: readonly Span[]): Block[] {
  let isInList = false;
  return spans.map((span, at) => {
    const [marker, number, ownStyle] = NUMBERING.exec(span.raw.slice(0, 12)) ?? [];
    isInList =
      marker !== undefined &&
      (isInList || ownStyle !== undefined || /[:*]$/.test(spans[at - 1]?.folded.slice(-1) ?? ""));
    return isInList ? block("item", span.slice(marker?.length ?? 0), { number: Number(number) }) : block("text", span);
  });
}

function statements(paragraph: Span): Block[] {
  const texts = (span: Span): Block[] => withNumberedItems(splitStatements(span));
  let from = 0;
  const blocks = inlineComments(paragraph.folded).flatMap(([start, end]) => {
    const before = texts(paragraph.slice(from, start));
    from = end;
    return [...before, block("comment", paragraph.slice(start, end))];
  });
  return blocks.concat(texts(paragraph.slice(from)));
}

function heading(node: Heading, window: Span): Block[] {
  const whole = spanOf(node, window);
  const underline = whole.raw.lastIndexOf("\n");
  const start = node.children[0] ? spanOf(node.children[0], window).start - whole.start : whole.length;
  const title = underline < 0 ? whole.slice(start, start + toString(node).length) : whole.slice(0, underline).trim();
  // A verdict, a sentence or several lines above `---` were meant as text above a rule.
  if (underline >= 0 && /\n|:\s?\S|[.。]$/.test(title.trim("", "*").folded))
    return [...statements(title), block("break", whole.slice(whole.length))];
  const [comment] = inlineComments(title.folded);
  const rest = comment ? statements(title.slice(comment[0])) : [];
  return [block("heading", title.slice(0, comment?.[0]).trim(), { depth: node.depth }), ...rest];
}

/** Markdown runs an unindented bold label into the item above it, though it names what follows. */
const isStrayLabel = ({ kind, span }: Block): boolean =>
  kind === "text" && span.source.text[span.start - 1] === "\n" && isBoldLabel(span.folded);

function item(node: ListItem, window: Span): Block[] {
  const whole = spanOf(node, window);
  const children = node.children.flatMap((child) => blocksOf(child, window));
  const at = children.findIndex(({ kind }) => kind !== "comment");
  const first = ["text", "heading"].includes(children[at]?.kind ?? "") ? children.splice(at, 1)[0]?.span : undefined;
  const last = children.at(-1);
  const after = last && isStrayLabel(last) ? children.splice(-1) : [];
  const box = /^\[[ xX✓~-]?\](?:\s+|$)/.exec(first?.folded ?? "")?.[0] ?? "";
  const number = Number.parseInt(whole.slice(0, 10).raw);
  const own = block("item", first?.slice(box.length) ?? whole.slice(0, 0), {
    children,
    number: number >= 0 ? number : undefined,
    unticked: /^\[ ?\]/.test(box),
  });
  return [own, ...after];
}

/** "Verdict", then a blank cell or one in capitals, four or more wide. The two are apart so that padding is scanned once. */
const VERDICT_ROW = /^\W*Verdict[^\w|]*\|(?:(?=\W*$)\W* {4}|\W*(?=[A-Z_ ]{4}) {0,3}[A-Z_](?:[A-Z_ ]*[A-Z_])?\W*$)/;

function rows({ children: [head, ...body] }: Table, window: Span): Block[] {
  const headers = head?.children.map((cell) => spanOf(cell, window).trim("|*").folded.toLowerCase()) ?? [];
  // A table that was written without a header has its first row there.
  const first = head ? spanOf(head, window).folded : "";
  const isData = head !== undefined && (/[a-z`]:\d/.test(first) || VERDICT_ROW.test(first));
  return (isData ? [head, ...body] : body).map((row) =>
    block("row", spanOf(row, window), {
      cells: row.children.map((cell, column) => ({
        header: (isData ? "" : headers[column]) ?? "",
        span: spanOf(cell, window).trim("|"),
      })),
    }),
  );
}

function blocksOf(node: Nodes, window: Span): Block[] {
  const span = spanOf(node, window);
  switch (node.type) {
    case "heading":
      return heading(node, window);
    case "list":
      return node.children.flatMap((child) => item(child, window));
    case "blockquote":
      return node.children.flatMap((child) => blocksOf(child, window));
    case "table":
      return rows(node, window);
    case "code": {
      const code = span.folded.trimEnd();
      const lastLine = code.includes("\n") ? code.slice(code.lastIndexOf("\n")) : "";
      return [block("code", span, { unclosed: !/^\s*(?:`{3,}|~{3,})$/.test(lastLine) })];
    }
    case "html":
      return span.raw.includes("-->") ? statements(span) : [block("comment", span, { unclosed: true })];
    case "yaml":
      return Array.from(span.folded.matchAll(/^.*:.*$/gm), (line) =>
        block("meta", span.slice(line.index, line.index + line[0].length)),
      );
    case "thematicBreak":
      return [block("break", span)];
    default:
      return statements(span);
  }
}

export function readMarkdown(input: Input): MarkdownDocument {
  checkSize(input);
  const source = new Source(input, foldMarkdown);
  const lines = linesForParser(source);
  checkShape(source, lines);
  const from = unwrap(lines);
  const blocks = [...parseLines(lines, from, hasFrontMatter(lines, from))].flatMap(({ firstLine, nodes }) => {
    const window = source.span(source.startOf(firstLine + 1), source.text.length);
    return nodes.flatMap((node) => blocksOf(node, window));
  });
  const content = source
    .span(source.startOf(from + 1), source.line(lines.findLastIndex((line) => line.trim() !== "") + 1 || 1).end)
    .trim();
  const comments = source.text.includes("<!--")
    ? flatten(blocks)
        .filter(({ kind }) => kind === "comment")
        .map(({ span }) => span)
    : [];
  return { source, blocks, content, comments };
}

/** The blocks and all that is nested in them, in document order. */
export function flatten<Node extends { children: readonly Node[] }>(nodes: readonly Node[], into: Node[] = []): Node[] {
  for (const node of nodes) {
    into.push(node);
    flatten(node.children, into);
  }
  return into;
}

/** Whether a reader of the rendered page sees it as the writer's words. */
export const isProse = ({ kind }: Block): boolean =>
  kind === "heading" || kind === "text" || kind === "item" || kind === "row";
