import { defineRule } from "../../src/engine/rule.js";
import { repeats } from "../../src/text/collections.js";
import { approval } from "./samples.js";

export default defineRule({
  meta: {
    description: "Two reviews with one role.",
    reason: "Two reviewers with one brief look at the same things and miss the same things.",
    level: "error",
    hint: "Review from another angle, and name it in a first line such as `Role: tester`.",
    prompt: () => "Does the first line name your role, as `Role: <name>`?",
    examples: {
      valid: [{ text: [approval("security"), approval("tester")] }],
      invalid: [{ text: [approval("security"), approval("Security")] }],
    },
  },
  create: (context) => ({
    round({ reviews }) {
      for (const [later, first] of repeats(reviews, ({ role }) => role))
        context.report({ node: later, message: `${first.source.path} has the role "${first.role}" too` });
    },
  }),
});
