import { defineRule } from "../../src/engine/rule.js";
import { plural } from "../../src/text/wording.js";

export default defineRule({
  meta: {
    description: "An approval beside an open critical finding.",
    reason: "Reviewers overrule their own findings to be agreeable.",
    level: "error",
    hint: "State `VERDICT: FINDINGS [N]` instead. If the problem is gone, mark the finding `✅ Fixed`.",
    prompt: () => "Is the verdict something other than an approval, if a 🔴 finding is open?",
    examples: {
      valid: ["🔴 src/pay.ts:2 — The charge is retried — ✅ Fixed\n\nVERDICT: LGTM"],
      invalid: ["🔴 src/pay.ts:2 — The charge is retried\n\nVERDICT: LGTM"],
    },
  },
  create: (context) => ({
    review({ stated, statedAt, counts: { critical } }) {
      if (stated === "approve" && critical > 0)
        context.report({
          node: statedAt,
          message: `The review approves, and has ${plural(critical, "open critical finding")}`,
        });
    },
  }),
});
