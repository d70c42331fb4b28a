import type { Outcome } from "../../src/criteria/types.js";
import { defineRule } from "../../src/engine/rule.js";
import { about } from "./about.js";

export default defineRule({
  meta: {
    description:
      "Outcomes about a pipeline, cron job, webhook or deployment, none of which triggers it live from end to end.",
    reason: "Each stage can pass its own test while nothing arrives at the far end.",
    level: "warn",
    dialects: ["opc"],
    hint: 'Add an outcome that sets it off for real: "a real push to `main` triggers the pipeline end to end, and staging serves that commit within 10 minutes".',
    prompt: () =>
      "If the task is about a pipeline, cron job, webhook or deployment, does one outcome trigger it live, from end to end?",
    examples: {
      valid: ["## Outcomes\n- OUT-1: A real push triggers the pipeline end to end, and staging serves that commit"],
      invalid: ["## Outcomes\n- OUT-1: The nightly cron job writes the export to the archive"],
    },
  },
  create: (context) => ({
    criteria({ outcomes }) {
      const { words } = context;
      const [first] = outcomes.flatMap(({ id, parts }) =>
        words
          .of("pipeline")
          .find(parts)
          .map(({ span }) => ({ id, span })),
      );
      // An outcome that fetches a deployment from its public address has seen the far end.
      const isLive = ({ parts, text }: Outcome): boolean =>
        words.of("live-trigger").find(parts).length > 0 ||
        (/\bcurl\b[^`]{0,40}https:\/\//.test(text) && words.of("pipeline").find(parts).length > 0);
      if (!first || outcomes.some(isLive)) return;
      context.report({
        node: first,
        message: about(
          first.id,
          `the outcomes speak of "${first.span.text}", and none triggers it live from end to end`,
        ),
      });
    },
  }),
});
