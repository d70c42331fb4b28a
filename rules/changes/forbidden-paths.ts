import { defineRule } from "../../src/engine/rule.js";
import { pathMatcher } from "../../src/text/globs.js";
import { adding } from "./samples.js";

export default defineRule({
  meta: {
    description: "A path that matches a `--forbid`, hidden files included. It beats `--allow`.",
    reason: "Some files, such as migrations and secrets, are off limits wherever they lie.",
    level: "error",
    hint: "Undo the change to this file.",
    options: {
      paths: {
        type: "array",
        items: { type: "string", minLength: 1 },
        default: [] as string[],
        description: "Globs, files and folders. `--forbid` adds to them.",
      },
    },
    examples: {
      valid: [{ text: adding("src/pay.ts"), run: { forbid: ["**/*.sql"] } }],
      invalid: [{ text: adding("db/seed.sql"), run: { forbid: ["**/*.sql"] } }],
    },
  },
  create: (context) => ({
    change({ files, forbid }) {
      const entries = [...forbid, ...context.options.paths].map((entry) => ({ entry, matches: pathMatcher([entry]) }));
      for (const file of files) {
        const hit = entries.find(({ matches }) => matches(file.path));
        if (hit) context.report({ node: file, message: `${file.path} is forbidden (${hit.entry})` });
      }
    },
  }),
});
