import { defineRule } from "../../src/engine/rule.js";
import { otherwiseHint } from "./about.js";

const hint = "Add a `## Quality Constraints` section with what must stay true, such as `- No new runtime dependency`.";

export default defineRule({
  meta: {
    description: "No Quality Constraints section.",
    reason: "Outcomes say what to gain; constraints say what must not be lost on the way.",
    level: "error",
    dialects: ["opc"],
    hint,
    prompt: () => "Is there a `## Quality Constraints` section?",
    examples: {
      valid: ["## Quality Constraints\n- No new runtime dependency"],
      invalid: ["## Outcomes\n- OUT-1: Login returns a token"],
    },
  },
  create: (context) => ({
    criteria(criteria) {
      if (!criteria.sections.quality)
        context.report({
          node: criteria,
          message: "The document has no Quality Constraints section",
          hint: otherwiseHint(criteria, hint),
        });
    },
  }),
});
