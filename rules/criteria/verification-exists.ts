import type { Criteria } from "../../src/criteria/types.js";
import { defineRule } from "../../src/engine/rule.js";
import { otherwiseHint } from "./about.js";

const hint = "Add a `## Verification` section that gives, for each outcome id, the command or test that checks it.";

export const lacksVerification = ({ sections, outcomes }: Criteria): boolean =>
  !sections.verification && (outcomes.length === 0 || outcomes.some(({ verifications }) => verifications.length === 0));

export default defineRule({
  meta: {
    description: "No Verification section, unless each outcome carries its own.",
    reason: "An outcome that nobody knows how to check is taken on trust.",
    level: "error",
    dialects: ["opc"],
    hint,
    prompt: () => "Is there a `## Verification` section?",
    examples: {
      valid: ["## Outcomes\n- OUT-1: Login returns a token\n  - Verification: `npm test -- login` asserts the token"],
      invalid: ["## Outcomes\n- OUT-1: Login returns a token"],
    },
  },
  create: (context) => ({
    criteria(criteria) {
      if (lacksVerification(criteria))
        context.report({
          node: criteria,
          message: "The document has no Verification section",
          hint: otherwiseHint(criteria, hint),
        });
    },
  }),
});
