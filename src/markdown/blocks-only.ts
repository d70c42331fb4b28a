import { content } from "micromark-core-commonmark";
import { gfmTable } from "micromark-extension-gfm-table";
import type { Construct, Event, Extension, Token } from "micromark-util-types";

// Inline constructs are quadratic on hostile text and would turn `__init__.py` into bold. Indented code and link
// definitions would hide an indented finding and a line such as `[critical]: a.ts:3`.
const DISABLED = [
  "attention",
  "autolink",
  "characterEscape",
  "characterReference",
  "codeIndented",
  "codeText",
  "definition",
  "hardBreakEscape",
  "htmlText",
  "labelEnd",
  "labelStartImage",
  "labelStartLink",
];

/** micromark's paragraph, without the two further passes over its text that would look for what is disabled. */
const paragraph: Construct = {
  add: "after",
  tokenize(effects, ok, nok) {
    return this.interrupt ? nok : content.tokenize.call(this, effects, ok, nok);
  },
  resolve(events, context) {
    const [, whole] = events[0] as Event;
    const token: Token = { type: "paragraph", start: whole.start, end: whole.end };
    for (const [, line] of events) line.contentType = undefined;
    return events.toSpliced(-1, 0, ["exit", token, context]).toSpliced(1, 0, ["enter", token, context]);
  },
};

const gfm = gfmTable().flow?.null as Construct;

/** GFM's table, likewise without a pass over each cell. */
const table: Construct = {
  ...gfm,
  resolveAll(events, context) {
    const resolved = gfm.resolveAll?.(events, context) ?? events;
    let inTable = false;
    for (const [side, token] of resolved) {
      if (token.type === "table") inTable = side === "enter";
      else if (inTable && (token.contentType ?? token.type === "data"))
        [token.type, token.contentType] = ["chunkText", undefined];
    }
    return resolved;
  },
};

const PIPE = "|".charCodeAt(0);

/**
 * The syntax that yields blocks and their positions, and text only for `#` headings. Trying each line for a table
 * doubles the parser's work, so only a line that opens with a pipe is tried, unless `looseTables`.
 */
export const blocksOnly = (looseTables: boolean): Extension => ({
  disable: { null: DISABLED },
  flow: looseTables ? { null: [table, paragraph] } : { [PIPE]: table, null: paragraph },
});
