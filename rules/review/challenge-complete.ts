import { defineRule } from "../../src/engine/rule.js";
import type { ChallengeField } from "../../src/review/types.js";

const FIELDS: Record<ChallengeField, string> = {
  assumption: "Assumption under attack",
  scenario: "Failure scenario",
  proof: "What would convince me",
  consequence: "If I'm right",
};

export default defineRule({
  meta: {
    description: "An open challenge that lacks one of its four fields.",
    reason: "A challenge that names no way to settle it can hold a change for ever.",
    level: "error",
    hint: "Add each missing field as a line of its own, such as `**Failure scenario:** …`.",
    prompt: () =>
      `Does each open challenge, if you write any, have its four fields (${Object.values(FIELDS).join("; ")})?`,
    examples: {
      valid: [
        "### [OPEN] Challenge 1: The provider answers in time\n\nAssumption under attack: it replies within 5 s\nFailure scenario: on a sale day orders stay unpaid\nWhat would convince me: a load test\nIf I'm right: checkout needs a queue",
      ],
      invalid: [
        "### [OPEN] Challenge 1: The provider answers in time\n\nFailure scenario: on a sale day orders stay unpaid",
      ],
    },
  },
  create: (context) => ({
    finding(finding) {
      const missing = finding.challenge?.missing ?? [];
      if (missing.length > 0)
        context.report({
          node: finding,
          message: `This challenge lacks ${missing.map((field) => `"${FIELDS[field]}"`).join(", ")}`,
        });
    },
  }),
});
