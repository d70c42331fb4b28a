import { defineRule } from "../../src/engine/rule.js";
import { pathMatcher } from "../../src/text/globs.js";
import { listed } from "../../src/text/wording.js";
import { adding } from "./samples.js";

export default defineRule({
  meta: {
    description: "A path outside every `--allow`, where any is given; and always a path that leaves the tree.",
    reason: "Telling an agent to keep out of a folder makes it unlikely; a gate makes it impossible.",
    level: "error",
    hint: "Undo the change to this file, and solve the task within the allowed paths.",
    options: {
      paths: {
        type: "array",
        items: { type: "string", minLength: 1 },
        default: [] as string[],
        description: "Globs, files and folders. `--allow` replaces them.",
      },
    },
    examples: {
      valid: [{ text: adding("src/pay/refund.ts"), run: { allow: ["src/pay"] } }],
      invalid: [{ text: adding("src/payroll.ts"), run: { allow: ["src/pay"] } }],
    },
  },
  create: (context) => ({
    change({ files, allow }) {
      const entries = allow ?? context.options.paths;
      const isAllowed = pathMatcher(entries);
      for (const file of files) {
        if (file.leavesTree) context.report({ node: file, message: `${file.path} is outside the work tree` });
        else if (entries.length > 0 && !isAllowed(file.path))
          context.report({ node: file, message: `${file.path} is outside the allowed paths (${listed(entries, 5)})` });
      }
    },
  }),
});
