import { defineRule } from "../../src/engine/rule.js";

export default defineRule({
  meta: {
    description: 'Hedging in a finding: "might", "could potentially", "consider".',
    reason: "A hedged finding was not checked, and leaves the builder to guess whether it matters.",
    level: "warn",
    hint: "Check it, then state what happens and what to change. If you cannot show it, drop the finding.",
    prompt: (_, words) =>
      `Is each finding free of hedges (${words
        .entries("hedging")
        .slice(0, 12)
        .map(({ phrase }) => `"${phrase}"`)
        .join(", ")})?`,
    examples: {
      valid: ['🟡 src/pay.ts:2 — The page says "you might be billed twice", and that happens'],
      invalid: ["🟡 src/pay.ts:2 — The retry might bill twice"],
    },
  },
  create: (context) => ({
    finding({ statements }) {
      for (const { span } of context.words.of("hedging").find(statements))
        context.report({ node: span, message: `"${span.text}" hedges the finding` });
    },
  }),
});
