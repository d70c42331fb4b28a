import type { Nodes, RootContent } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import remarkFrontmatter from "remark-frontmatter";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { memoize } from "../text/collections.js";
import { blocksOnly } from "./blocks-only.js";

const processorFor = memoize((needs: string) =>
  unified()
    .use(remarkParse)
    .data("micromarkExtensions", [blocksOnly(needs.includes("loose tables"))])
    .data("fromMarkdownExtensions", [gfmTableFromMarkdown()])
    .use(needs.includes("front matter") ? [remarkFrontmatter] : []),
);

/** A table's second line, where it does not open with a pipe. */
const LOOSE_DELIMITER = /^[ \t>]*:?-+:?[ \t]*\|[-:| \t]*$/m;

/** micromark is quadratic in the number of list items, lazy lines and setext headings, so it gets this many lines at a time. */
const WINDOW = 200;

/** Top-level nodes whose offsets count from the start of the 0-based line `firstLine`. */
export interface Parsed {
  firstLine: number;
  nodes: RootContent[];
}

const startLine = (node: Nodes): number => node.position?.start.line ?? 1;

/** Removes the last block, which the window may have cut, and gives the line to go on from; 1 where it fills the window. */
function dropUnfinished(siblings: Nodes[]): number {
  const last = siblings.at(-1);
  if (!last) return 1;
  if (last.type === "list" && last.children.length > 1) return dropUnfinished(last.children);
  if (startLine(last) > 1) return startLine(siblings.pop() ?? last);
  if (last.type === "list" || last.type === "listItem" || last.type === "blockquote")
    return dropUnfinished(last.children);
  return last.type === "paragraph" ? (last.position?.end.line ?? 0) + 1 : 1;
}

export function* parseLines(lines: readonly string[], from: number, hasFrontMatter: boolean): Generator<Parsed> {
  for (let [firstLine, size] = [from, WINDOW]; firstLine < lines.length;) {
    const isLast = firstLine + size * 1.5 >= lines.length;
    const text = lines.slice(firstLine, isLast ? undefined : firstLine + size).join("\n");
    const needs = [
      LOOSE_DELIMITER.test(text) && "loose tables",
      hasFrontMatter && firstLine === from && "front matter",
    ];
    const nodes = processorFor(needs.join()).parse(text).children;
    const linesDone = isLast ? Infinity : dropUnfinished(nodes) - 1;
    if (linesDone > 0) yield { firstLine, nodes };
    [firstLine, size] = [firstLine + linesDone, linesDone > 0 ? WINDOW : size * 4];
  }
}
