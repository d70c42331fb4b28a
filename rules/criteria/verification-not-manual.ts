import { isRepeatable } from "../../src/criteria/evidence.js";
import type { Verification } from "../../src/criteria/types.js";
import { defineRule } from "../../src/engine/rule.js";
import type { Span } from "../../src/text/source.js";
import { about } from "./about.js";

export default defineRule({
  meta: {
    description: "Verification that is only a person looking, with no command, test or measurement.",
    reason: "An agent that is asked whether its work looks correct says yes.",
    level: "error",
    hint: "Name a command or test and what it must print or assert: `npm test -- export` asserts one row for each order.",
    prompt: () =>
      'Does each verification name a command, a test or a measurement, and not only "manual inspection" or "code review"?',
    examples: {
      valid: [
        "## Outcomes\n- OUT-1: Login returns a token\n\n## Verification\n- OUT-1: Code review, then `npm test -- login`",
      ],
      invalid: ["## Outcomes\n- OUT-1: Login returns a token\n\n## Verification\n- OUT-1: Manual inspection"],
    },
  },
  create(context) {
    const { words } = context;
    const reported = new Set<Verification>();
    const onlyLooks = (spans: readonly Span[], looks: (span: Span) => boolean = () => true): Span | undefined => {
      const look =
        words
          .of("manual-check")
          .find(spans)
          .find(({ span }) => looks(span))?.span ??
        spans.find(({ prose }) => spans.length === 1 && /^\W*manual\W*$/.test(prose));
      return look && !isRepeatable(spans, words) ? look : undefined;
    };
    const report = (id: string | null, look: Span): void =>
      context.report({
        node: look,
        message: about(id, `"${look.text}" is only a person looking, with no command, test or measurement`),
      });
    let isOpenSpec = false;
    return {
      criteria: ({ dialect }) => void (isOpenSpec = dialect === "openspec"),
      outcome({ id, claim, verifications }) {
        // In a checklist the item is its own check, and a scenario describes the feature. There "manually" is no way of checking.
        const namesCheck = (span: Span): boolean => !words.of("manual-feature").whole(span.prose);
        const own = verifications.length === 0 ? onlyLooks(claim, namesCheck) : undefined;
        if (own) report(id, own);
        const [first] = verifications;
        if (!first || reported.has(first)) return;
        reported.add(first);
        const look = onlyLooks(
          verifications.flatMap(({ parts }) => parts),
          isOpenSpec ? namesCheck : undefined,
        );
        if (look) report(id, look);
      },
    };
  },
});
