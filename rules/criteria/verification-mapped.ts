import { defineRule } from "../../src/engine/rule.js";
import { about } from "./about.js";
import { lacksVerification } from "./verification-exists.js";

export default defineRule({
  meta: {
    description: "An outcome with no verification; in OpenSpec, a requirement with no scenario.",
    reason: "The outcome that has no check is the one that ships broken.",
    level: "error",
    dialects: ["opc", "openspec"],
    hint: "Add an entry to the Verification section that starts with this outcome's id and names the command or test that checks it.",
    prompt: () => "Does each outcome have a Verification entry that starts with its id?",
    examples: {
      valid: [
        "## Outcomes\n- OUT-1: Login returns a token\n\n## Verification\n- OUT-1: `npm test -- login` asserts the token",
      ],
      invalid: ["## Outcomes\n- OUT-1: Login returns a token\n\n## Verification\n- OUT-10: `npm test -- logout`"],
    },
  },
  create: (context) => ({
    criteria(criteria) {
      const isOpc = criteria.dialect === "opc";
      if (isOpc && lacksVerification(criteria)) return;
      for (const outcome of criteria.outcomes.filter(
        ({ verifications, removed }) => verifications.length === 0 && !removed,
      )) {
        const withoutId = outcome.id
          ? undefined
          : "Give the outcome an id, such as `OUT-4:`, and add a Verification entry for that id.";
        context.report({
          node: outcome,
          message: about(outcome.id, isOpc ? "the outcome has no verification" : "the requirement has no scenario"),
          hint: isOpc ? withoutId : "Add a `#### Scenario:` with its WHEN and THEN.",
        });
      }
    },
  }),
});
