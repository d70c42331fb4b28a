import { defineRule } from "../../src/engine/rule.js";
import { listed, plural } from "../../src/text/wording.js";

const files = { "src/pay.ts": "export const charge = (order) =>\n  retry(() => gateway.charge(order));\n" };

export default defineRule({
  meta: {
    description: "A citation whose file is not in the base, or whose line or range is not in the file.",
    reason:
      "A reviewer that cites a line that does not exist did not read it. A shortened path holds if it ends a file that has the line; a path outside the base is never opened.",
    level: "error",
    hint: "Open the file and cite the line that you mean.",
    prompt: () => "Does each cited file exist at that path from the root of the repository, and have the cited lines?",
    examples: {
      valid: [{ text: "🔴 pay.ts:2 — The charge is retried", files }],
      invalid: [{ text: "🔴 src/pay.ts:212 — The charge is retried", files }],
    },
  },
  create: (context) => ({
    citation(citation) {
      const found = context.codebase?.lookUp(citation);
      const { file, line, endLine } = citation;
      if (found?.status === "outside") {
        context.report({
          node: citation,
          message: `${file} is outside the code under review`,
          hint: "Cite a file of the repository, by its path from the root.",
        });
      } else if (found?.status === "missing") {
        const hint =
          found.namesakes.length > 0
            ? `Cite the path that you mean: ${listed(found.namesakes, 3)}.`
            : "Cite a file that exists, by its path from the root of the repository.";
        context.report({ node: citation, message: `${file} does not exist`, hint });
      } else if (found?.status === "past-end") {
        const lines = line === endLine ? `line ${line} does not exist` : `lines ${line}-${endLine} are not all in it`;
        context.report({ node: citation, message: `${found.path} has ${plural(found.lineCount, "line")}; ${lines}` });
      }
    },
  }),
});
