import { defineRule } from "../../src/engine/rule.js";

const FEWEST = 4;
const findings = (...markers: string[]): string =>
  markers
    .map(
      (marker, at) =>
        `${marker} src/pay.ts:${at + 1} — ${["Double charge", "Unbound query", "Lost refund", "Slow listing"][at]}`,
    )
    .join("\n");

export default defineRule({
  meta: {
    description: "More than half of the findings are critical, from 4 findings up.",
    reason: "When everything is critical, the builder cannot tell what to mend first.",
    level: "warn",
    hint: "Keep 🔴 for what loses data, breaks security or fails an outcome, and mark the rest 🟡 or 🔵. Never lower a finding that is truly critical.",
    prompt: () =>
      `From ${FEWEST} findings up, are at most half of them 🔴, unless each truly loses data, breaks security or fails an outcome?`,
    examples: { valid: [findings("🔴", "🔴", "🟡", "🟡")], invalid: [findings("🔴", "🔴", "🔴", "🟡")] },
  },
  create: (context) => ({
    review(review) {
      const {
        openFindings: { length },
        counts: { critical },
      } = review;
      if (length >= FEWEST && critical * 2 > length)
        context.report({ node: review, message: `${critical} of the ${length} open findings are critical` });
    },
  }),
});
