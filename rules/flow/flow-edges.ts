import { defineRule } from "../../src/engine/rule.js";
import { didYouMean } from "../../src/text/wording.js";
import { flowWith } from "./samples.js";

/** Finding the nearest name takes a pass over all nodes. */
const MOST_GUESSES = 20;

export default defineRule({
  meta: {
    description: "An edge from or to a node that is not listed.",
    reason: "A run that takes it has nowhere to go.",
    level: "error",
    hint: "Correct the name, or add the node to `nodes` and `nodeTypes`.",
    examples: { valid: [flowWith()], invalid: [flowWith({ gate: "{ PASS: null, FAIL: biuld }" })] },
  },
  create: (context) => ({
    flow({ nodes, edges }) {
      const names = nodes.map(({ name }) => name);
      const listed = new Set(names);
      const unknown = [...new Set(edges.flatMap(({ from, to }) => (to ? [from, to] : [from])))].filter(
        ({ name }) => !listed.has(name),
      );
      unknown.forEach((end, at) =>
        context.report({
          node: end,
          message: `"${end.name}" is not one of the nodes.${at < MOST_GUESSES ? didYouMean(end.name, names) : ""}`,
        }),
      );
    },
  }),
});
