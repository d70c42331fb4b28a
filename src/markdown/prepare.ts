import { foldTyping } from "../text/fold.js";
import { findCodeSpans } from "../text/inline.js";
import type { Source } from "../text/source.js";

const TAG =
  /<(\/?)(b|strong|summary|h[1-6]|del|s|a|br|details|div|em|font|i|img|li|ol|p|span|sub|sup|table|tbody|td|th|thead|tr|ul)(?:\s[^<>]{0,300})?\/?>/gi;

function tagAsMarkdown(tag: string, closing: string, name: string): string {
  if (closing ? /^t[dh]$/i.test(name) : /^tr$/i.test(name)) return "|".padEnd(tag.length);
  const mark = /^(?:b|strong|summary|h\d)$/i.test(name) ? "**" : /^(?:del|s)$/i.test(name) ? "~~" : "";
  return closing ? mark.padEnd(tag.length) : mark.padStart(tag.length);
}

/** Also turns layout HTML into the Markdown that means the same, and blanks the prefix of a quote. */
export const foldMarkdown = (text: string): string =>
  foldTyping(text)
    .replace(TAG, tagAsMarkdown)
    .replaceAll("&nbsp;", (entity) => " ".repeat(entity.length))
    .replace(/^[ \t]*>[ \t>]*/gm, (prefix) => " ".repeat(prefix.length));

/** The lines for the parser: of all HTML only comments hide their content, and any space serves as a space. */
export const linesForParser = (source: Source): string[] =>
  source.text
    .replace(/[\u00A0\u202F\u3000]/g, " ")
    .replace(/<(?!!--)/g, "{")
    .split("\n");

/** Blanks a `markdown` fence that wraps the whole document, and gives the 0-based line at which the document starts. */
export function unwrap(lines: string[]): number {
  const isFilled = (line: string): boolean => line.trim() !== "";
  const [first, last] = [lines.findIndex(isFilled), lines.findLastIndex(isFilled)];
  const fence = /^\s*(`{3,}|~{3,})\s*(?:markdown|md)\s*$/i.exec(lines[first] ?? "")?.[1];
  if (!fence || first === last || !lines[last]?.trim().startsWith(fence)) return Math.max(first, 0);
  lines[last] = "";
  return first + 1;
}

/** A document may also open with a rule, and what follows that must not vanish as front matter. */
export function hasFrontMatter(lines: readonly string[], from: number): boolean {
  if (lines[from]?.trimEnd() !== "---") return false;
  const end = lines.findIndex((line, at) => at > from && line.trimEnd() === "---");
  const inside = lines.slice(from + 1, Math.max(end, 0)).filter((line) => line.trim() !== "");
  const opensWithKey = /^[\w"'\u4e00-\u9fff][^:：]{0,60}[:：]/.test(
    inside.find((line) => !line.startsWith("# ")) ?? "",
  );
  return opensWithKey && !inside.some((line) => /^[\s#*-]*(?:severity[:：]|🔴|🟠|🟡)/i.test(line));
}

/** The ranges of the comments in running text. */
export function inlineComments(text: string): [start: number, end: number][] {
  if (!text.includes("<!--")) return [];
  const code = findCodeSpans(text);
  const ranges: [number, number][] = [];
  for (let [start, next] = [text.indexOf("<!--"), 0]; start >= 0; start = text.indexOf("<!--", start)) {
    while ((code[next]?.end ?? Infinity) <= start) next += 1;
    const span = code[next];
    const end = span && span.start < start ? span.end : text.indexOf("-->", start) + 3;
    if (end < start + 3) break;
    if (end !== span?.end) ranges.push([start, end]);
    start = end;
  }
  return ranges;
}
