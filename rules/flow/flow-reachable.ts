import { defineRule } from "../../src/engine/rule.js";
import { search } from "../../src/flow/graph.js";
import { flowWith } from "./samples.js";

export default defineRule({
  meta: {
    description: "A node that the entry cannot reach.",
    reason: "A review step that no edge leads to looks like a safeguard and is none.",
    level: "error",
    hint: "Add an edge that leads to it, or delete it.",
    examples: { valid: [flowWith()], invalid: [flowWith({ build: "{ PASS: gate }" })] },
  },
  create: (context) => ({
    flow(flow) {
      const entry = flow.nodes[0]?.name ?? null;
      const reached = search(flow, entry, "forwards");
      for (const node of flow.nodes)
        if (!reached.has(node.name))
          context.report({ node, message: `"${node.name}" cannot be reached from the entry "${entry}"` });
    },
  }),
});
