import { defineRule } from "../../src/engine/rule.js";
import { roleName } from "../../src/review/role.js";
import { BACKEND } from "./samples.js";

export default defineRule({
  meta: {
    description: "With `--author`: the author is a review's role or reviewer.",
    reason: "Whoever builds does not judge.",
    level: "error",
    hint: "Have someone who did not write the change do this review.",
    examples: {
      valid: [{ text: BACKEND, run: { author: "builder" } }],
      invalid: [{ text: BACKEND, run: { author: "backend" } }],
    },
  },
  create: (context) => ({
    round({ reviews, author }) {
      if (author === null) return;
      // "builder (second pass)" is still the builder.
      const isAuthor = (name: string | null): boolean =>
        [name, name?.replace(/-?[(,<].*/, "")].some(
          (one) => one?.replace(/^@/, "") === roleName(author).replace(/^@/, ""),
        );
      for (const review of reviews)
        if (isAuthor(review.role) || isAuthor(review.reviewer))
          context.report({ node: review, message: `${author} wrote the change, and this review of it` });
    },
  }),
});
