import type { Message, Result } from "../generated/result.js";
import { inert } from "../text/escape.js";
import { stepLine, summaryOf } from "./summary.js";
import type { FormatOptions } from "./types.js";

const escapeData = (text: string): string =>
  text.split("\n").map(inert).join("\n").replaceAll("%", "%25").replaceAll("\n", "%0A");
const escapeProperty = (text: string): string => escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

function command(level: string, properties: Record<string, string | number | null>, text: string): string {
  const given = Object.entries(properties).flatMap(([name, value]) =>
    value === null ? [] : [`${name}=${escapeProperty(String(value))}`],
  );
  return `::${level} ${given.join(",")}::${escapeData(text)}\n`;
}

function annotation({ severity, path, line, endLine, column, endColumn, ruleId, message, hint }: Message): string {
  // GitHub refuses columns on a range of several lines.
  const columns: Record<string, number | null> = line === endLine ? { col: column, endColumn } : {};
  return command(
    severity,
    { file: path, line, endLine, ...columns, title: ruleId },
    hint ? `${message}\n${hint}` : message,
  );
}

/** Workflow commands, which GitHub Actions shows as annotations. */
export function github(result: Result, { repositoryPath = String }: FormatOptions): string {
  const [word, rest] = summaryOf(result);
  // A round can fail on its findings alone, with no message to show for it.
  const isUnexplained = result.verdict !== undefined || (!result.pass && result.errorCount === 0);
  const closing = isUnexplained
    ? command(
        result.pass ? "notice" : "error",
        { title: `opc-lint ${word}` },
        [rest, ...(result.next ?? []).map(stepLine)].join("\n"),
      )
    : "";
  return (
    closing + result.messages.map((one) => annotation({ ...one, path: one.path && repositoryPath(one.path) })).join("")
  );
}
