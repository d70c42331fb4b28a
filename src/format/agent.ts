import type { PairedFinding, Result } from "../generated/result.js";
import { groupBy } from "../text/collections.js";
import { inert } from "../text/escape.js";
import { shorten } from "../text/wording.js";
import { openFindings, placeOf, stepLine, summaryOf } from "./summary.js";

const findingLine = ({ severity, location, title, path, line, fix }: PairedFinding): string =>
  `- ${severity}${location ? ` ${placeOf(location)}` : ""}: ${shorten(title, 200)}${fix ? `. Fix: ${shorten(fix, 300)}` : ""} (${path}:${line})`;

/** The shortest text that lets a model repair its document: errors first, and each hint once. */
export function agent(result: Result): string {
  const ordered = [...result.messages].sort(
    (a, b) => Number(a.severity === "warning") - Number(b.severity === "warning"),
  );
  const faults = [
    ...groupBy(ordered, ({ severity, ruleId, hint }) => `${severity} ${ruleId}${hint && `: ${hint}`}`),
  ].flatMap(([head, messages]) => [
    head,
    ...messages.flatMap(({ path, line, message }) =>
      `- ${path === null ? "" : `${path}:${line} `}${message}`
        .split("\n")
        .map((text, at) => (at > 0 ? `  ${text}` : text)),
    ),
  ]);
  const findings = openFindings(result).map(findingLine);
  const lines = [
    summaryOf(result).join(": "),
    ...(result.next ?? []).map((step) => `Next, ${stepLine(step)}`),
    ...(findings.length > 0 ? ["Open findings:", ...findings] : []),
    ...faults,
  ];
  return `${lines.map(inert).join("\n")}\n`;
}
