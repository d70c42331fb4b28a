import { defineRule } from "../../src/engine/rule.js";
import { SECURITY } from "./samples.js";

export default defineRule({
  meta: {
    description: "With `--round`: the last round that is allowed would not pass.",
    reason: "What three rounds did not settle, a fourth will not.",
    level: "error",
    hint: "Stop the loop and have a person decide.",
    options: { max: { type: "integer", minimum: 1, default: 3, description: "The last round." } },
    examples: { valid: [{ text: SECURITY, run: { round: 2 } }], invalid: [{ text: SECURITY, run: { round: 3 } }] },
  },
  create: ({ options: { max }, report }) => ({
    decision({ round: { number }, verdict }) {
      if (number >= max && verdict !== "PASS")
        report({ message: `Round ${number} does not pass, and the limit is ${max} rounds` });
    },
  }),
});
