import { defineRule } from "../../src/engine/rule.js";
import { otherwiseHint } from "./about.js";

const hint = "Add an `## Out of Scope` section that lists what this task leaves alone.";

export default defineRule({
  meta: {
    description: "No Out of Scope section.",
    reason: "With no stated boundary, a builder adds what nobody asked for and a reviewer demands it.",
    level: "error",
    dialects: ["opc"],
    hint,
    prompt: () => "Is there an `## Out of Scope` section?",
    examples: {
      valid: ["## Out of Scope\n- Single sign-on"],
      invalid: ["## Outcomes\n- OUT-1: Login returns a token"],
    },
  },
  create: (context) => ({
    criteria(criteria) {
      if (!criteria.sections.scope)
        context.report({
          node: criteria,
          message: "The document has no Out of Scope section",
          hint: otherwiseHint(criteria, hint),
        });
    },
  }),
});
