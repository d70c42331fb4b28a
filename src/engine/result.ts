import type { Criteria } from "../criteria/types.js";
import type { Stop } from "../flow/graph.js";
import type { Flow } from "../flow/types.js";
import type { CriteriaDocument, Message, ReportedFinding, Result, ReviewDocument } from "../generated/result.js";
import type { Finding, Review } from "../review/types.js";
import type { Input } from "../text/source.js";
import { compareText, shorten } from "../text/wording.js";
import type { Rule } from "./rule.js";

/** What a format may show beside a result, and what its JSON leaves out. */
export interface Details {
  inputs: readonly Input[];
  rules: ReadonlyMap<string, Rule>;
  flow?: { flow: Flow; ways: Stop[][] } | undefined;
}

export const details = new WeakMap<Result, Details>();

/** One entry may verify thousands of outcomes, and is repeated at each. */
const LONGEST_VERIFICATION = 2000;

export const criteriaDocument = ({ source, dialect, outcomes }: Criteria): CriteriaDocument => ({
  path: source.path,
  kind: "criteria",
  dialect,
  outcomes: outcomes.map(({ id, text, span, verifications }) => ({
    id,
    text,
    line: span.line,
    verification:
      shorten(verifications.map((one) => shorten(one.text, LONGEST_VERIFICATION)).join(" "), LONGEST_VERIFICATION) ||
      null,
  })),
});

export const reportedFinding = ({
  severity,
  title,
  span,
  resolved,
  location,
  reasoning,
  fix,
}: Finding): ReportedFinding => ({
  severity,
  title,
  line: span.line,
  resolved,
  location: location && { file: location.file, line: location.line, endLine: location.endLine },
  reasoning,
  fix,
});

export const reviewDocument = ({ source, role, stated, counts, findings }: Review): ReviewDocument => ({
  path: source.path,
  kind: "review",
  role,
  stated,
  counts,
  findings: findings.map(reportedFinding),
});

const inOrder = (a: Message, b: Message): number =>
  Number(a.path === null) - Number(b.path === null) ||
  compareText(a.path ?? "", b.path ?? "") ||
  (a.line ?? 0) - (b.line ?? 0) ||
  (a.column ?? 0) - (b.column ?? 0) ||
  compareText(a.ruleId, b.ruleId);

export function resultOf(
  command: Result["command"],
  messages: readonly Message[],
  documents: Result["documents"],
  maxWarnings = Infinity,
): Result {
  const errorCount = messages.filter(({ severity }) => severity === "error").length;
  const warningCount = messages.length - errorCount;
  return {
    schemaVersion: 1,
    command,
    pass: errorCount === 0 && warningCount <= maxWarnings,
    errorCount,
    warningCount,
    messages: messages.toSorted(inOrder),
    documents,
  };
}
