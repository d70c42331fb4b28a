import { defineRule } from "../../src/engine/rule.js";
import { plural } from "../../src/text/wording.js";
import { otherwiseHint } from "./about.js";

export default defineRule({
  meta: {
    description: "Too few outcomes, or too many.",
    reason: "One or two outcomes leave most of a task unsaid; more than seven are several tasks.",
    level: "error",
    dialects: ["opc"],
    hint: "Add the outcomes that are missing, or split the task.",
    options: {
      min: { type: "integer", minimum: 0, default: 3, description: "The fewest outcomes." },
      max: { type: "integer", minimum: 1, default: 7, description: "The most outcomes." },
    },
    checkOptions: ({ min, max }) => (min > max ? `min (${min}) must not be greater than max (${max})` : undefined),
    prompt: ({ min, max }) => `Are there ${min} to ${max} outcomes?`,
    examples: {
      valid: [
        "## Outcomes\n- OUT-1: Login returns a token\n- OUT-2: A wrong password returns 401\n- OUT-3: Logout revokes the token",
      ],
      invalid: ["## Outcomes\n- OUT-1: Login returns a token"],
    },
  },
  create: (context) => ({
    criteria(criteria) {
      const { min, max } = context.options;
      const {
        outcomes: { length },
        sections,
      } = criteria;
      if (length === 0 || (length >= min && length <= max)) return;
      const hint =
        length < min
          ? "Add the outcomes that are missing, such as what happens on bad input."
          : "Split the task, or merge outcomes that one check covers.";
      context.report({
        node: sections.outcomes ?? sections.acceptance ?? criteria,
        message: `The document has ${plural(length, "outcome")}; it needs ${min} to ${max}`,
        hint: otherwiseHint(criteria, hint),
      });
    },
  }),
});
