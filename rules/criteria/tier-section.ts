import { TIERS } from "../../src/criteria/types.js";
import { defineRule } from "../../src/engine/rule.js";

export default defineRule({
  meta: {
    description: "With `--tier`: no Quality Baseline section, or one for another tier.",
    reason: "A tier is a promise of finish, and holds only if the criteria say what it means for this task.",
    level: "error",
    hint: "Add a `## Quality Baseline (<tier>)` section that lists what the tier demands here.",
    prompt: () => "If the task names a quality tier, is there a `## Quality Baseline (<tier>)` section for that tier?",
    examples: {
      valid: [{ text: "## Quality Baseline (polished)\n- Each list has an empty state", run: { tier: "polished" } }],
      invalid: [{ text: "## Quality Baseline (functional)\n- No crash on empty input", run: { tier: "polished" } }],
    },
  },
  create: (context) => ({
    criteria(criteria) {
      const {
        tier,
        sections: { baseline },
      } = criteria;
      if (!tier) return;
      const hint = `Add a \`## Quality Baseline (${tier})\` section that lists what the tier demands here.`;
      if (!baseline)
        return context.report({
          node: criteria,
          message: `The tier is ${tier}, and the document has no Quality Baseline section`,
          hint,
        });
      const named = context.words
        .of(...TIERS.map((name) => `tier-${name}` as const))
        .match(baseline.span.folded.toLowerCase());
      if (named[0] && !named.some(({ list }) => list === `tier-${tier}`)) {
        context.report({
          node: baseline,
          message: `The baseline is for the tier ${named[0].phrase}, not ${tier}`,
          hint: `Name the tier ${tier} in the heading, and list what it demands.`,
        });
      }
    },
  }),
});
