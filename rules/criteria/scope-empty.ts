import { defineRule } from "../../src/engine/rule.js";

export default defineRule({
  meta: {
    description: "Out of Scope has no content.",
    reason: "An empty heading satisfies the form and draws no boundary.",
    level: "warn",
    dialects: ["opc"],
    hint: "List at least one thing that a reader might expect and this task leaves alone.",
    prompt: () => "Does Out of Scope list at least one thing?",
    examples: { valid: ["## Out of Scope\n- Single sign-on"], invalid: ["## Out of Scope\n"] },
  },
  create: (context) => ({
    criteria({ sections: { scope } }) {
      if (scope?.isEmpty) context.report({ node: scope, message: "Out of Scope is empty" });
    },
  }),
});
