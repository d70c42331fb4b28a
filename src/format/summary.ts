import type { NextStep, PairedFinding, Result } from "../generated/result.js";
import { SEVERITIES } from "../review/types.js";
import { plural } from "../text/wording.js";

export const stepLine = ({ action, path, reason }: NextStep): string => `${action}${path ? ` ${path}` : ""}: ${reason}`;

export const placeOf = ({ file, line }: NonNullable<PairedFinding["location"]>): string =>
  line ? `${file}:${line}` : file;

/** The findings that hold a round up, the gravest first. */
export const openFindings = ({ verdict, documents }: Result): PairedFinding[] =>
  documents
    .flatMap((document) =>
      verdict && document.kind === "review" ? document.findings.map((one) => ({ ...one, path: document.path })) : [],
    )
    .filter(({ resolved, severity }) => !resolved && severity !== "suggestion")
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));

function subjectOf({ command, documents, files, recurring, resolved, new: added, target }: Result): string {
  if (command === "changes") return plural(files?.length ?? 0, "changed file");
  if (command === "diff") return `${recurring?.length} recurring, ${resolved?.length} resolved, ${added?.length} new`;
  if (command === "flow") return target === undefined ? "1 flow" : `next: ${target ?? "the end"}`;
  if (command !== "criteria") return plural(documents.length, "review");
  const outcomes = documents.reduce(
    (sum, document) => sum + (document.kind === "criteria" ? document.outcomes.length : 0),
    0,
  );
  return `${plural(documents.length, "file")}, ${plural(outcomes, "outcome")}`;
}

/** The word that a result comes to, and what follows it on the last line. */
export function summaryOf(result: Result): [word: string, rest: string] {
  const { verdict, reason, pass, errorCount, warningCount } = result;
  if (verdict) return [verdict, reason ?? ""];
  const overLimit = !pass && errorCount === 0 ? ", more than allowed" : "";
  return [
    pass ? "PASS" : "FAIL",
    `${plural(errorCount, "error")}, ${plural(warningCount, "warning")}${overLimit} (${subjectOf(result)})`,
  ];
}
