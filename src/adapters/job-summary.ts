import { stepLine, summaryOf } from "../format/summary.js";
import type { Result } from "../generated/result.js";
import { SEVERITIES } from "../review/types.js";
import { printable } from "../text/escape.js";
import { shorten } from "../text/wording.js";

type Cell = string | number;

// Together these keep a summary under GitHub's limit of 1 MiB.
const MOST_ROWS = 50;
const LONGEST_CELL = 300;

/** In a block of HTML no Markdown is read, and in `code` GitHub links no address, name or issue. */
const code = (text: string): string =>
  `<code>${printable(shorten(text, LONGEST_CELL)).replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</code>`;

const row = (tag: string, cells: Cell[]): string =>
  `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>\n`;

function table(head: string[], rows: Cell[][], last: Cell[][] = []): string {
  if (rows.length === 0) return "";
  const more = rows.length > MOST_ROWS ? [[`and ${rows.length - MOST_ROWS} more`]] : [];
  const body = [...rows.slice(0, MOST_ROWS), ...more, ...last].map((cells) =>
    row(
      "td",
      cells.map((cell) => (typeof cell === "string" && cell ? code(cell) : cell)),
    ),
  );
  return `<table>\n${row("th", head)}${body.join("")}</table>\n\n`;
}

export const summaryHeading = (word: string, rest: string): string =>
  `## opc-lint: ${word}\n\n<p>${code(rest)}</p>\n\n`;

/** A result as a GitHub job summary: the verdict, reviewers against severities, what to do next, and the messages. */
export function jobSummary(result: Result): string {
  const { documents, totals, next = [], messages } = result;
  const reviews = documents.filter((document) => document.kind === "review");
  const at = (path: string | null | undefined, line?: number | null): string => [path, line].filter(Boolean).join(":");
  return [
    summaryHeading(...summaryOf(result)),
    table(
      ["reviewer", ...SEVERITIES, "stated"],
      reviews.map(({ role, counts, stated }) => [role, ...SEVERITIES.map((severity) => counts[severity]), stated]),
      totals ? [["total", ...SEVERITIES.map((severity) => totals[severity]), ""]] : [],
    ),
    table(
      ["open finding", "severity", "where"],
      SEVERITIES.flatMap((gravity) =>
        reviews
          .flatMap(({ findings }) => findings.filter(({ resolved, severity }) => !resolved && severity === gravity))
          .map(({ title, severity, location }) => [title, severity, at(location?.file, location?.line)]),
      ),
    ),
    table(
      ["next"],
      next.map((step) => [stepLine(step)]),
    ),
    table(
      ["where", "level", "rule", "message"],
      messages.map(({ path, line, severity, ruleId, message }) => [at(path, line), severity, ruleId, message]),
    ),
  ].join("");
}
