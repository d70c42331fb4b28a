import type { Result } from "../generated/result.js";
import { groupBy } from "../text/collections.js";
import { inert } from "../text/escape.js";
import { shorten } from "../text/wording.js";
import { stepLine, summaryOf } from "./summary.js";

function openFindings({ verdict, documents }: Result): string[] {
  return documents.flatMap((document) =>
    verdict && document.kind === "review"
      ? document.findings
          .filter(({ resolved, severity }) => !resolved && severity !== "suggestion")
          .map(
            ({ severity, location, title, line, fix }) =>
              `- ${severity}${location ? ` ${location.file}${location.line ? `:${location.line}` : ""}` : ""}: ${shorten(title, 200)}${fix ? `. Fix: ${shorten(fix, 300)}` : ""} (${document.path}:${line})`,
          )
      : [],
  );
}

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
  const findings = openFindings(result);
  const lines = [
    summaryOf(result).join(": "),
    ...(result.next ?? []).map((step) => `Next, ${stepLine(step)}`),
    ...(findings.length > 0 ? ["Open findings:", ...findings] : []),
    ...faults,
  ];
  return `${lines.map(inert).join("\n")}\n`;
}
