import { LintError } from "../errors.js";
import { checkIsText, type Input, type Source } from "../text/source.js";

export const MAX_MARKDOWN_BYTES = 512 * 1024;
const MAX_LINES = 20_000;
const MAX_DEPTH = 32;

export function checkSize({ path, text }: Input): void {
  checkIsText({ path, text });
  if (Buffer.byteLength(text) > MAX_MARKDOWN_BYTES) {
    throw new LintError("too-large", `${path} is larger than 512 KiB, the limit for a Markdown document`);
  }
}

const CONTAINER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t]|$))/y;
const isRule = (line: string): boolean => /^(?:-{3,}|\*{3,})$/.test(line.replace(/[ \t]/g, ""));

/** The parser's cost grows steeply with nesting, so depth is measured on the lines' prefixes before it runs. */
export function checkShape(source: Source, lines: readonly string[]): void {
  if (source.lineCount > MAX_LINES) {
    throw new LintError("too-large", `${source.path} has more than 20,000 lines, the limit for a Markdown document`);
  }
  const openColumns: number[] = [];
  lines.forEach((written, index) => {
    const line = written.includes("\t") ? written.replaceAll("\t", "    ") : written;
    const indent = line.search(/\S/);
    while (indent >= 0 && (openColumns.at(-1) ?? -1) >= indent && line[indent] !== ">") openColumns.pop();
    if (line.startsWith(">") && !lines[index - 1]?.startsWith(">")) openColumns.length = 0;
    let quotes = 0;
    CONTAINER.lastIndex = 0;
    for (let marker = CONTAINER.exec(line); marker; marker = CONTAINER.exec(line)) {
      const column = CONTAINER.lastIndex - marker[0].trimStart().length;
      if (marker[0].endsWith(">")) quotes += 1;
      else {
        while ((openColumns.at(-1) ?? -2) > column - 2) openColumns.pop();
        openColumns.push(column);
      }
      const openItems = openColumns.filter((open) => open <= column).length;
      if (quotes + openItems <= MAX_DEPTH) continue;
      if (isRule(line)) break;
      throw new LintError("too-deep", `${source.path} nests lists and quotes more than 32 deep at line ${index + 1}`);
    }
  });
}
