import { defineRule } from "../../src/engine/rule.js";
import { placeKey } from "../../src/review/citations.js";
import type { Unread } from "../../src/review/types.js";
import { shorten } from "../../src/text/wording.js";

const CAUSES: Record<Unread["cause"], [message: string, hint: string]> = {
  fenced: [
    "This looks like a finding, but stands in a code fence and is not counted",
    "Move the finding out of the fence.",
  ],
  commented: [
    "This looks like a finding, but stands in a comment or front matter and is not counted",
    "Move the finding into the text of the review, or delete it.",
  ],
  unclosed: [
    "This marker follows a code fence or comment that is never closed, and is not counted",
    "Close the fence or comment above it.",
  ],
  "as-data": [
    "This looks like a finding, but is written as data and is not counted",
    "Write it as a line of Markdown: `🔴 path/file.ts:12 — what is wrong`.",
  ],
  "unknown-severity": [
    "is no known severity",
    "Write Critical, Warning or Suggestion, or add the word to the config key `severities`.",
  ],
};

export default defineRule({
  meta: {
    description:
      "What looks like a critical or warning finding and is not counted: in a code fence or comment, after a fence that is never closed, written as data, or with an unknown severity.",
    reason: "A finding that the gate cannot read must stop the gate, not slip past it.",
    level: "error",
    hint: "Write the finding as plain text, with a known marker.",
    prompt: () =>
      "Is each finding plain text with 🔴, 🟡 or 🔵, outside code fences and comments, and is each fence closed?",
    examples: {
      valid: ["🔴 src/pay.ts:2 — The charge is retried\n\n```ts\nretry(charge);\n```"],
      invalid: [
        "Notes:\n\n```\n🔴 src/pay.ts:2 — The charge is retried\n```",
        "## The charge is retried\n\nSeverity: Purple",
      ],
    },
  },
  create: (context) => ({
    review({ unread, findings }) {
      const read = new Set(
        findings.flatMap(({ citations }) => citations.filter(({ fenced }) => !fenced).map(placeKey)),
      );
      for (const { span, cause, citation } of unread) {
        if (cause !== "unclosed" && citation && read.has(placeKey(citation))) continue;
        const [message, hint] = CAUSES[cause];
        context.report({
          node: span,
          message: cause === "unknown-severity" ? `"${shorten(span.text, 40)}" ${message}` : message,
          hint,
        });
      }
    },
  }),
});
