import { defineRule } from "../../src/engine/rule.js";

export default defineRule({
  meta: {
    description: "A critical finding with no fix.",
    reason: "A finding that stops a change must say what would let it go on.",
    level: "error",
    hint: "Add a line `Fix: …` that says what to change.",
    prompt: () => "Does each 🔴 finding have a `Fix:` line?",
    examples: {
      valid: ["🔴 src/pay.ts:2 — The charge is retried\nFix: send an idempotency key"],
      invalid: ["🔴 src/pay.ts:2 — The charge is retried"],
    },
  },
  create: (context) => ({
    finding(finding) {
      if (finding.severity === "critical" && !finding.fix)
        context.report({ node: finding, message: "This critical finding has no fix" });
    },
  }),
});
