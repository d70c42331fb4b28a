import { defineRule } from "../../src/engine/rule.js";

export default defineRule({
  meta: {
    description: "More outcomes than one round of review does justice to.",
    reason: "Each further outcome gets less of the builder's and the reviewers' attention.",
    level: "warn",
    dialects: ["opc"],
    hint: "Split the task, or move what is no result to Quality Constraints.",
    options: {
      max: { type: "integer", minimum: 1, default: 5, description: "The most outcomes that draw no warning." },
    },
    prompt: ({ max }) => `Have you kept to ${max} outcomes or fewer, where the task allows?`,
    examples: {
      valid: ["## Outcomes\n- OUT-1: Login returns a token\n- OUT-2: Logout revokes it"],
      invalid: [
        { text: "## Outcomes\n- OUT-1: Login returns a token\n- OUT-2: Logout revokes it", options: { max: 1 } },
      ],
    },
  },
  create: (context) => ({
    criteria(criteria) {
      const {
        outcomes: { length },
        sections,
      } = criteria;
      const { max } = context.options;
      if (length > max)
        context.report({
          node: sections.outcomes ?? sections.acceptance ?? criteria,
          message: `The document has ${length} outcomes; more than ${max} are hard to review in one round`,
        });
    },
  }),
});
