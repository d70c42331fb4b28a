import type { Message, PairedFinding, Result } from "../generated/result.js";
import { SEVERITIES } from "../review/types.js";
import { groupBy } from "../text/collections.js";
import { inert, printable } from "../text/escape.js";
import type { Source } from "../text/source.js";
import { shorten } from "../text/wording.js";
import { fit, padEnd, widthOf } from "./columns.js";
import { pageOf, paragraph, type Page, type Paint } from "./page.js";
import { sourcesOf } from "./sources.js";
import { openFindings, placeOf, stepLine, summaryOf } from "./summary.js";
import type { FormatOptions } from "./types.js";

const INDENT = "    ";

/** The source line with the words underlined, cut to the window around them. */
function excerpt(
  { line, column, endLine, endColumn }: Message,
  source: Source | undefined,
  paint: Paint,
  { colors, width }: Page,
): string[] {
  const text = source && line ? source.line(line).raw : "";
  const [start, end] = [(column ?? 1) - 1, endLine === line ? (endColumn ?? 1) - 1 : text.length];
  // A message about the whole document has nothing to underline.
  if (start >= Math.min(end, text.length) || (line === 1 && start === 0 && end === text.length)) return [];
  const room = width - INDENT.length - 2;
  const words = fit(printable(text.slice(start, Math.min(end, start + room * 4))), room - Math.min(start, 12));
  const spare = room - widthOf(words);
  const rest = printable(text.slice(end, end + room * 4)).trimEnd();
  const before = fit(
    printable(text.slice(Math.max(0, start - room * 4), start)).trimStart(),
    Math.max(spare - Math.min(widthOf(rest), spare >> 1), 1),
    "end",
  );
  const after = spare > widthOf(before) ? fit(rest, spare - widthOf(before)) : "";
  const gutter = `${INDENT}${colors.dim("│")} `;
  // Terminals disagree on the width of some emoji, so the words are coloured as well as underlined.
  const shown = inert(before + words + after);
  const [from, to] = [before.length, before.length + words.length];
  return [
    gutter + shown.slice(0, from) + paint(shown.slice(from, to)) + shown.slice(to),
    gutter + " ".repeat(widthOf(before)) + paint("^".repeat(Math.max(1, widthOf(words)))),
  ];
}

function messageLines(message: Message, source: Source | undefined, showsHint: boolean, page: Page): string[] {
  const { colors } = page;
  const { severity, line, column, endColumn, ruleId, hint } = message;
  const paint = severity === "error" ? colors.red : colors.yellow;
  // A message about a changed file has no place in it.
  const hasPlace = source !== undefined || (line ?? 1) > 1 || (endColumn ?? 1) > 1;
  const head = [...(hasPlace ? [colors.dim(`${line}:${column}`)] : []), paint(severity), colors.dim(inert(ruleId))];
  return [
    `  ${head.join("  ")}`,
    ...paragraph(message.message, page, INDENT),
    ...excerpt(message, source, paint, page),
    ...(showsHint && hint ? paragraph(hint, page, `${INDENT}→ `).map(colors.cyan) : []),
    "",
  ];
}

function reviewTable({ documents, totals }: Result, { colors, width }: Page): string[] {
  const reviews = documents.filter((document) => document.kind === "review");
  const names = width < 60 ? ["crit", "warn", "sugg"] : SEVERITIES;
  const counted = (counts: Result["totals"]): string[] =>
    SEVERITIES.map((severity, at) => String(counts?.[severity]).padStart(names[at]?.length ?? 0));
  const rows = [
    ["reviewer", ...names, "stated"],
    ...reviews.map(({ role, counts, stated }) => [role, ...counted(counts), stated]),
    ["total", ...counted(totals), ""],
  ];
  const first = Math.min(
    rows.reduce((widest, [name = ""]) => Math.max(widest, widthOf(name)), 0),
    width - names.join("  ").length - 12,
  );
  const lines = rows.map(([name = "", ...cells]) =>
    [padEnd(fit(inert(name), first), first), ...cells].join("  ").trimEnd(),
  );
  return lines.map((line, at) => (at === 0 ? colors.dim(line) : at === lines.length - 1 ? colors.bold(line) : line));
}

/** A finding's severity and place, its title, and the line of the review that has the rest. */
function findingLines({ severity, location, title, path, line }: PairedFinding, page: Page): string[] {
  const { red, yellow, cyan, dim } = page.colors;
  const paint = { critical: red, warning: yellow, suggestion: cyan }[severity];
  return [
    ...paragraph(location ? placeOf(location) : "", page, `  ${severity}  `, paint),
    ...paragraph(shorten(title, 300), page, INDENT),
    ...paragraph(`${path}:${line}`, page, `${INDENT}in `).map(dim),
    "",
  ];
}

function findingLists(result: Result, page: Page): string[] {
  const { recurring, resolved, new: added } = result;
  const lists = { "Open findings": openFindings(result), Recurring: recurring, Resolved: resolved, New: added };
  return Object.entries(lists).flatMap(([title, findings]) =>
    findings?.length ? [page.colors.bold(title), ...findings.flatMap((one) => findingLines(one, page))] : [],
  );
}

function closingLines(result: Result, page: Page): string[] {
  const { bold, green, red, yellow } = page.colors;
  const [word, rest] = summaryOf(result);
  const paint = result.pass ? green : word === "ITERATE" ? yellow : red;
  const lead = `${word}  `;
  // Where the line must break, it breaks before the brackets and not in them.
  const summary = lead.length + widthOf(rest) > page.width ? rest.replace(/ (?=\([^(]*\)$)/, "\n") : rest;
  return [
    ...paragraph(summary, page, lead, (text) => bold(paint(text))),
    ...(result.next ?? []).flatMap((step) => paragraph(stepLine(step), page, "  → ")),
  ];
}

export function text(result: Result, options: FormatOptions): string {
  const page = pageOf(options);
  const { colors } = page;
  const sourceOf = sourcesOf(result);
  const files = [...groupBy(result.messages, ({ path }) => path)].flatMap(([path, messages]) => [
    colors.bold(colors.underline(inert(path ?? (result.command === "changes" ? "The change" : "The round")))),
    ...messages.flatMap((message, at) =>
      messageLines(message, sourceOf(path), message.hint !== messages[at - 1]?.hint, page),
    ),
  ]);
  const table = result.verdict ? [...reviewTable(result, page), ""] : [];
  return `${[...files, ...findingLists(result, page), ...table, ...closingLines(result, page)].join("\n")}\n`;
}
