import { defineRule } from "../../src/engine/rule.js";
import { blocks } from "../../src/review/types.js";

export default defineRule({
  meta: {
    description: "A critical or warning finding with no citation. A file with no line is none.",
    reason: "A problem with no place can be neither checked nor fixed.",
    level: "error",
    hint: "Add the place as `path/file.ts:12`. For something that is missing, cite the line where it belongs.",
    prompt: () => "Does each 🔴 and 🟡 finding cite a file with its line?",
    examples: {
      valid: ["🔴 src/pay.ts:2 — The charge is retried"],
      invalid: ["🔴 src/pay.ts — The charge is retried"],
    },
  },
  create: (context) => ({
    finding(finding) {
      const { location, severity, challenge } = finding;
      if (!blocks(finding) || challenge || location?.line != null) return;
      context.report({
        node: finding,
        message: `This ${severity} finding ${location ? `names ${location.file}, but no line` : "cites no file and line"}`,
      });
    },
  }),
});
