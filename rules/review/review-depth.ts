import { defineRule } from "../../src/engine/rule.js";
import { blocks, type Finding } from "../../src/review/types.js";
import { plural } from "../../src/text/wording.js";

const LONG_LINE = 100;

/** Lines that repeat an earlier one (digits aside) do not count, a run of blank lines counts once, and a long line counts by its length. */
function depthOf(text: string, enough: number): number {
  const seen = new Set<string>();
  let [depth, afterBlank] = [0, true];
  for (const line of text.split("\n").map((written) => written.trim())) {
    const shape = line.replace(/\d+/g, "").replace(/\s+/g, " ");
    if (line === "" ? afterBlank : seen.has(shape)) continue;
    if (line !== "") seen.add(shape);
    depth += Math.ceil(line.length / LONG_LINE) || 1;
    afterBlank = line === "";
    if (depth >= enough) break;
  }
  return depth;
}

const isComplete = ({ challenge, location, reasoning, fix }: Finding): boolean =>
  challenge ? challenge.missing.length === 0 : Boolean(location?.line && reasoning && fix);

export default defineRule({
  meta: {
    description:
      "A short review, unless it has open critical or warning findings and each has a citation, reasoning and a fix.",
    reason:
      "Whoever lets a change through shows the work. Repeated lines and runs of blank lines add no depth; a long line counts once for each 100 characters begun.",
    level: "error",
    hint: "Say what you checked: for each changed function, a line with its file:line, what you traced or ran, and what you saw.",
    options: { minLines: { type: "integer", minimum: 0, default: 50, description: "The fewest lines." } },
    prompt: ({ minLines }) =>
      `Does the review have at least ${minLines} lines, none repeated, that say what you checked and saw? It may be shorter only if it has 🔴 or 🟡 findings and each is complete.`,
    examples: {
      valid: [
        "🔴 src/pay.ts:2 — The charge is retried without a key\nReasoning: a time-out bills the customer twice\nFix: send the order id as the key",
      ],
      invalid: ["I read src/pay.ts:2.\n\nVERDICT: LGTM"],
    },
  },
  create: (context) => ({
    review(review) {
      const { minLines } = context.options;
      const blockers = review.openFindings.filter(blocks);
      if (review.stated === "blocked" || (blockers.length > 0 && blockers.every(isComplete))) return;
      const depth = depthOf(review.content.folded, minLines);
      if (depth >= minLines) return;
      const hint =
        blockers.length > 0
          ? "Give each critical and warning finding a file:line, a `Reasoning:` line and a `Fix:` line; then the review may be short."
          : undefined;
      context.report({
        node: review,
        message: `The review counts as ${plural(depth, "line")}; it needs ${minLines}`,
        hint,
      });
    },
  }),
});
