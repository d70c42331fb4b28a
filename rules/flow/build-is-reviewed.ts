import { defineRule } from "../../src/engine/rule.js";
import { search, spell, trace } from "../../src/flow/graph.js";
import { flowWith } from "./samples.js";

/** Each build of a long chain has a way of its own, and all of them in full would be quadratic. */
const LONGEST_WAY = 50;

export default defineRule({
  meta: {
    description: "A way from a `build` node to an end that passes no `review` node.",
    reason: "One such way is enough for unreviewed code to ship.",
    level: "error",
    hint: "Lead each edge of this way through a node of the type `review`.",
    examples: { valid: [flowWith()], invalid: [flowWith({ build: "{ PASS: review, ITERATE: gate }" })] },
  },
  create: (context) => ({
    flow(flow) {
      const reviews = new Set<string | null>(
        flow.nodes.filter(({ type }) => type === "review").map(({ name }) => name),
      );
      const unreviewed = search(flow, null, "backwards", (stop) => reviews.has(stop));
      for (const node of flow.nodes.filter(({ type, name }) => type === "build" && unreviewed.has(name))) {
        const way = trace(unreviewed, node.name, LONGEST_WAY);
        context.report({
          node,
          way,
          message: `"${node.name}" can reach the end with no review: ${spell(way)}${way.at(-1) === null ? "" : " → …"}`,
        });
      }
    },
  }),
});
