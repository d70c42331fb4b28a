import { defineRule } from "../../src/engine/rule.js";
import { claimedTail } from "../../src/review/codebase.js";
import { listed, percent } from "../../src/text/wording.js";
import { adding } from "../changes/samples.js";
import { SECURITY } from "./samples.js";

/** `a/b/c.ts`, `b/c.ts` and `c.ts`. */
const tailsOf = (path: string): string[] => path.split("/").map((_, at, segments) => segments.slice(at).join("/"));

export default defineRule({
  meta: {
    description:
      "With `--since` or `--patch`: the reviews together name too few of the changed files, from 2 files up.",
    reason: "Reviewers read the first file and approve the rest.",
    level: "warn",
    hint: "Have the files that no review names read, and cited.",
    options: {
      threshold: {
        type: "number",
        minimum: 0,
        maximum: 1,
        default: 0.3,
        description: "The least share of the changed files.",
      },
    },
    prompt: ({ threshold }) =>
      `Does the review name each changed file that you read? Together the reviews must name ${percent(threshold)} of them.`,
    examples: {
      valid: [{ text: SECURITY, run: { patch: adding("src/pay.ts") + adding("src/cart.ts") } }],
      invalid: [{ text: SECURITY, run: { patch: adding("web/menu.js") + adding("src/cart.ts") } }],
    },
  },
  create: (context) => ({
    round({ reviews, changedFiles }) {
      if (!changedFiles || changedFiles.length < 2) return;
      const cited = reviews.flatMap(({ citations }) => citations.map(({ file }) => claimedTail(file)));
      const [named, absolute] = [
        new Set(cited),
        new Set(cited.filter((file) => file.startsWith("/")).flatMap(tailsOf)),
      ];
      const unnamed = changedFiles
        .filter((path) => !absolute.has(path) && !tailsOf(path.normalize()).some((tail) => named.has(tail)))
        .sort();
      const count = changedFiles.length - unnamed.length;
      if (count / changedFiles.length < context.options.threshold) {
        context.report({
          message: `The reviews name ${count} of the ${changedFiles.length} changed files; not ${listed(unnamed)}`,
        });
      }
    },
  }),
});
