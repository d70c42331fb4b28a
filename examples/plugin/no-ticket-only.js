import { defineRule } from "opc-lint";

export default defineRule({
  meta: {
    description: "An outcome that points at a ticket instead of saying what must hold.",
    hint: "Write what the ticket asks for into the outcome.",
    level: "error",
    options: { phrases: { type: "array", items: { type: "string" }, default: ["see ticket", "as per ticket"] } },
  },
  create: (context) => ({
    outcome(outcome) {
      for (const part of outcome.parts) {
        for (const phrase of context.options.phrases) {
          const at = part.prose.indexOf(phrase.toLowerCase());
          if (at < 0) continue;
          const words = part.slice(at, at + phrase.length);
          context.report({ node: words, message: `"${words.text}" leaves the outcome unsaid` });
        }
      }
    },
  }),
});
