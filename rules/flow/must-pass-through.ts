import { defineRule } from "../../src/engine/rule.js";
import { search, spell, trace } from "../../src/flow/graph.js";
import { flowWith } from "./samples.js";

const run = { from: "build", to: "gate", through: "review" };

export default defineRule({
  meta: {
    description: "With `--from A --to B --through C`: a way from A to B that avoids C.",
    reason: 'It answers "can anything reach the merge without a person\'s review?" for every way at once.',
    level: "error",
    hint: "Remove an edge of this way, or lead it through the required node.",
    examples: {
      valid: [{ text: flowWith(), run }],
      invalid: [{ text: flowWith({ build: "{ PASS: review, ITERATE: gate }" }), run }],
    },
  },
  create: (context) => ({
    flow(flow) {
      if (!flow.passage) return;
      const { from, to, through } = flow.passage;
      const reached = search(flow, from, "forwards", (stop) => stop === through);
      if (!reached.has(to)) return;
      const way = trace(reached, to).reverse();
      const lastEdge = flow.edges.find((edge) => edge.from.name === way.at(-2) && edge.to?.name === to);
      context.report({
        node: lastEdge ?? flow,
        way,
        message: `A way from "${from}" to "${to}" avoids "${through}": ${spell(way)}`,
      });
    },
  }),
});
