import { defineRule } from "../../src/engine/rule.js";
import type { Found } from "../../src/text/phrases.js";
import type { Span } from "../../src/text/source.js";
import { isIdeograph } from "../../src/text/tokens.js";
import { about } from "./about.js";

function isMarker({ group, phrase, span }: Found): boolean {
  const {
    source: { folded },
    start,
    end,
  } = span;
  const isPartOfName =
    /[\w-]/.test(folded.charAt(start - 1)) ||
    /^[_-]\w|^\.md/.test(folded.slice(end, end + 3)) ||
    // 待定订单 is a pending order.
    (phrase === "待定" && isIdeograph(folded.charAt(end)));
  return !isPartOfName && (group !== "capitals" || /^[A-Z]+$/.test(span.folded) || folded[end] === ":");
}

export default defineRule({
  meta: {
    description: "An outcome or a verification that is unfinished: `TBD`, `TODO`, `[NEEDS CLARIFICATION]`.",
    reason: "A builder fills the gap with a guess, and nobody can say that the guess is wrong.",
    level: "error",
    hint: "Decide the open point and write the value, or move it to Out of Scope.",
    prompt: () => "Are the outcomes and verifications free of placeholders such as TBD and TODO?",
    examples: {
      valid: ["## Outcomes\n- OUT-1: The task is added to the todo list"],
      invalid: ["## Outcomes\n- OUT-1: Exports are kept for TBD days"],
    },
  },
  create(context) {
    const check = (id: string | null, what: string, parts: readonly Span[]): void => {
      for (const { span } of context.words.of("placeholders").find(parts).filter(isMarker))
        context.report({ node: span, message: about(id, `the ${what} is unfinished: "${span.text}"`) });
    };
    return {
      outcome({ id, parts, span }) {
        if (id !== null && parts.length === 0)
          context.report({ node: span, message: about(id, "the outcome is unfinished: it has no text") });
        check(id, "outcome", parts);
      },
      verification: ({ outcomeId, parts }) => check(outcomeId, "verification", parts),
    };
  },
});
