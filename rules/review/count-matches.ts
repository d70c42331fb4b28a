import { defineRule } from "../../src/engine/rule.js";

import { blocks, type Finding, type StatedCount } from "../../src/review/types.js";
import { memoize } from "../../src/text/collections.js";
import { plural } from "../../src/text/wording.js";

/** The sets of findings that a count may be about. A total may leave out suggestions, and "High: 2" the Medium ones. */
function readings({ severity, markers }: StatedCount, findings: readonly Finding[]): (readonly Finding[])[] {
  if (severity === null)
    return [findings, findings.filter(blocks), findings.filter(({ challenge }) => challenge)].filter(
      (some, at) => at < 2 || some.length > 0,
    );
  const rated = findings.filter((finding) => finding.severity === severity);
  const singular = (marker: string): string => marker.replace(/s$/, "");
  const stated = new Set(markers.map(singular));
  const alike = rated.filter((finding) => finding.markers.some((marker) => stated.has(singular(marker))));
  // Only warnings and suggestions have grades that a count may tell apart; any critical is a critical.
  return severity === "critical" && alike.length === 0 ? [rated] : [rated, alike];
}

export default defineRule({
  meta: {
    description: "A stated count that fits neither the open findings nor all findings.",
    reason: "A wrong count means that a finding was lost, invented, or written so that no tool can read it.",
    level: "error",
    hint: "Correct the number, or write each finding that it counts as `🔴 path/file.ts:12 — what is wrong`.",
    prompt: () => "Does each count that you state, such as `FINDINGS [2]`, equal the findings that you list?",
    examples: {
      valid: ["🔴 src/pay.ts:2 — The charge is retried\n\nVERDICT: FINDINGS [1]"],
      invalid: ["🔴 src/pay.ts:2 — The charge is retried\n\nVERDICT: FINDINGS [3]"],
    },
  },
  create: (context) => ({
    review({ statedCounts, findings, passedChecks, stated, statedAt }) {
      if (stated === "findings" && findings.length + passedChecks + statedCounts.length === 0)
        context.report({ node: statedAt, message: "The review says that it has findings, and lists none" });
      const fitting = memoize((kind: string): number[] =>
        readings(JSON.parse(kind) as StatedCount, findings).flatMap((some) => [
          some.filter(({ resolved }) => !resolved).length,
          some.length,
        ]),
      );
      for (const { span, count, severity, markers } of statedCounts) {
        const numbers = fitting(JSON.stringify({ severity, markers }));
        // A reviewer may count a remark that was read as a passed check.
        const slack = blocks({ severity: severity ?? undefined }) ? 0 : passedChecks;
        if (numbers.some((number) => count >= number && count <= number + slack)) continue;
        context.report({
          node: span,
          message: `The review counts ${plural(count, severity ? `${severity} finding` : "finding")}, and lists ${numbers[0]} open`,
        });
      }
    },
  }),
});
