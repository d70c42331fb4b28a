import picocolors from "picocolors";
import { details } from "../engine/result.js";
import type { Message, Result } from "../generated/result.js";
import { SEVERITIES } from "../review/types.js";
import { groupBy, memoize } from "../text/collections.js";
import { inert, printable } from "../text/escape.js";
import { Source } from "../text/source.js";
import { fit, padEnd, widthOf, wrap } from "./columns.js";
import { stepLine, summaryOf } from "./summary.js";
import type { FormatOptions } from "./types.js";

interface Page {
  colors: ReturnType<typeof picocolors.createColors>;
  width: number;
}

const INDENT = "    ";

/** Wraps text after a lead such as "→ ", which the further lines are indented past. */
const paragraph = (text: string, { width }: Page, indent = INDENT, lead = ""): string[] =>
  text
    .split("\n")
    .flatMap((line) => wrap(printable(line), width - indent.length - lead.length))
    .map((line, at) => inert(indent + (at === 0 ? lead : " ".repeat(lead.length)) + line));

/** The source line with the words underlined, cut to the window around them. */
function excerpt(
  { line, column, endLine, endColumn }: Message,
  source: Source | undefined,
  paint: (text: string) => string,
  { colors, width }: Page,
): string[] {
  const text = source && line ? source.line(line).raw : "";
  const [start, end] = [(column ?? 1) - 1, endLine === line ? (endColumn ?? 1) - 1 : text.length];
  // A message about the whole document has nothing to underline.
  if (start >= end || (line === 1 && start === 0 && end === text.length)) return [];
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
  return [
    gutter + inert(before + words + after),
    gutter + " ".repeat(widthOf(before)) + paint("^".repeat(Math.max(1, widthOf(words)))),
  ];
}

function messageLines(message: Message, source: Source | undefined, showsHint: boolean, page: Page): string[] {
  const { colors } = page;
  const { severity, line, column, ruleId, hint } = message;
  const paint = severity === "error" ? colors.red : colors.yellow;
  return [
    `  ${source ? `${colors.dim(`${line}:${column}`)}  ` : ""}${paint(severity)}  ${colors.dim(inert(ruleId))}`,
    ...paragraph(message.message, page),
    ...excerpt(message, source, paint, page),
    ...(showsHint && hint ? paragraph(hint, page, INDENT, "→ ").map(colors.cyan) : []),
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

function findingLines({ documents, verdict, recurring, resolved, new: added }: Result, page: Page): string[] {
  const open = documents.flatMap((document) =>
    verdict && document.kind === "review"
      ? document.findings.filter((one) => !one.resolved && one.severity !== "suggestion")
      : [],
  );
  const lists = {
    "Open findings": open.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
    Recurring: recurring,
    Resolved: resolved,
    New: added,
  };
  return Object.entries(lists).flatMap(([title, findings]) =>
    findings?.length
      ? [
          page.colors.bold(title),
          ...findings.map(({ severity, location, title: text }) => {
            const place = location ? `${location.file}${location.line ? `:${location.line}` : ""}  ` : "";
            return `  ${(severity === "critical" ? page.colors.red : page.colors.yellow)(severity.padEnd(8))}  ${fit(inert(place + text), page.width - 12)}`;
          }),
          "",
        ]
      : [],
  );
}

export function text(result: Result, { color = false, width = 100 }: FormatOptions): string {
  const page = { colors: picocolors.createColors(color), width: Math.max(width, 30) };
  const { colors } = page;
  const inputs = new Map(details.get(result)?.inputs.map((input) => [input.path, input]));
  const sourceOf = memoize((path: string | null) => {
    const input =
      path === null ? undefined : (inputs.get(path) ?? (result.command === "changes" ? undefined : { path, text: "" }));
    return input && new Source(input);
  });
  const files = [...groupBy(result.messages, ({ path }) => path)].flatMap(([path, messages]) => [
    colors.bold(colors.underline(inert(path ?? (result.command === "changes" ? "The change" : "The round")))),
    ...messages.flatMap((message, at) =>
      messageLines(message, sourceOf(path), message.hint !== messages[at + 1]?.hint, page),
    ),
    "",
  ]);
  const [word, rest] = summaryOf(result);
  const paint = result.pass ? colors.green : word === "ITERATE" ? colors.yellow : colors.red;
  const [closing = "", ...more] = paragraph(rest, page, "", `${word}  `);
  const steps = (result.next ?? []).flatMap((step) => paragraph(stepLine(step), page, "  ", "→ "));
  const table = result.verdict ? [...reviewTable(result, page), ""] : [];
  return `${[...files, ...findingLines(result, page), ...table, colors.bold(paint(word)) + closing.slice(word.length), ...more, ...steps].join("\n")}\n`;
}
