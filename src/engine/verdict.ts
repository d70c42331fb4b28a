import type { Message, NextStep, Result } from "../generated/result.js";
import { countBy, type Review } from "../review/types.js";
import { groupBy } from "../text/collections.js";
import { listed, plural } from "../text/wording.js";

export type Verdict = Required<Pick<Result, "verdict" | "reason" | "totals" | "next">>;

/** Errors that another round would not mend. */
const ESCALATING = ["no-oscillation", "max-rounds"];

const step = (
  action: NextStep["action"],
  reasons: readonly (string | false)[],
  path: string | null = null,
): NextStep[] => {
  const given = reasons.filter((reason) => reason !== false);
  return given.length === 0 ? [] : [{ action, path, reason: given.join("; ") }];
};

/** The verdict on a round, and who must act on it. */
export function decide(reviews: readonly Review[], messages: readonly Message[], maxWarnings = Infinity): Verdict {
  const totals = countBy((severity) => reviews.reduce((sum, { counts }) => sum + counts[severity], 0));
  const open = (severity: "critical" | "warning"): string | false =>
    totals[severity] > 0 && plural(totals[severity], `open ${severity} finding`);
  const states = (stated: Review["stated"], says: string): string | false => {
    const roles = reviews
      .filter((review) => review.stated === stated)
      .map(({ role }) => role)
      .sort();
    return roles.length > 0 && `${listed(roles)} ${says}`;
  };
  const errors = messages.filter(({ severity }) => severity === "error");
  const warningCount = messages.length - errors.length;
  const isOverLimit = warningCount > maxWarnings;
  const deadlocks = errors.filter(({ ruleId }) => ESCALATING.includes(ruleId));
  const faults = (isOverLimit ? messages : errors).filter((message) => !deadlocks.includes(message));

  const blocked = [states("blocked", "could not review the change"), ...deadlocks.map(({ message }) => message)];
  const failed = [open("critical"), states("reject", "rejected the change")];
  const held = [open("warning"), states("changes", "asked for changes")];
  const untrusted = [
    errors.length > 0 && `${plural(errors.length, "error")} in the reviews`,
    isOverLimit && `${plural(warningCount, "warning")}, and the limit is ${maxWarnings}`,
  ];
  const grounds = [
    ["BLOCKED", blocked],
    ["FAIL", failed],
    ["ITERATE", [...held, ...untrusted]],
  ] as const;
  const [verdict, reasons] =
    grounds.find(([, some]) => some.some(Boolean)) ??
    (["PASS", ["no open critical or warning finding, and the reviews can be trusted"]] as const);

  const paths = new Set<string | null>(reviews.map(({ source }) => source.path));
  const byReview = groupBy(faults, ({ path }) => (paths.has(path) ? path : null));
  const escalated = reviews
    .flatMap(({ openFindings }) => openFindings)
    .filter(({ challenge }) => challenge?.escalated).length;
  const next = [
    ...step("escalate", [...blocked, escalated > 0 && plural(escalated, "escalated challenge")]),
    ...step("fix-code", [...failed, ...held]),
    ...[...paths].flatMap((path) =>
      step(
        "redo-review",
        byReview.has(path)
          ? [`it breaks ${listed([...new Set(byReview.get(path)?.map(({ ruleId }) => ruleId))].sort())}`]
          : [],
        path,
      ),
    ),
    ...step(
      "add-review",
      (byReview.get(null) ?? []).slice(0, 10).map(({ message }) => message),
    ),
  ];
  return { verdict, reason: reasons.filter(Boolean).join("; "), totals, next };
}
