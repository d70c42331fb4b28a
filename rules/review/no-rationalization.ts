import { defineRule } from "../../src/engine/rule.js";

/** What to do instead, for each group of the word list `rationalization`. */
export const INSTEAD: Record<string, string> = {
  unread: "Trace one real input through the code, and cite the lines that it passes.",
  absence: "Name each fault that you looked for, and the line that rules it out.",
  untested: "Run it, and give the command and its output.",
  blanket: "List the files, each with what you checked in it.",
};

export default defineRule({
  meta: {
    description: 'A stock reassurance: "code looks correct", "should work now", "reviewed all files".',
    reason: "Such phrases stand where the evidence would be, had the work been done.",
    level: "warn",
    hint: "Replace the phrase with what you did and what you saw.",
    prompt: () => "Is the review free of the refused excuses?",
    examples: {
      valid: ["`npm test -- pay` passes with the retry at src/pay.ts:2 forced to fail."],
      invalid: ["The code looks correct."],
    },
  },
  create: (context) => ({
    review({ statements }) {
      for (const { span, group } of context.words.of("rationalization").find(statements)) {
        context.report({ node: span, message: `"${span.text}" reassures and shows nothing`, hint: INSTEAD[group] });
      }
    },
  }),
});
