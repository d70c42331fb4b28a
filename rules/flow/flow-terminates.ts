import { defineRule } from "../../src/engine/rule.js";
import { search } from "../../src/flow/graph.js";
import { flowWith } from "./samples.js";

export default defineRule({
  meta: {
    description: "A node from which no end can be reached.",
    reason: "A run that gets there goes round until a limit stops it.",
    level: "error",
    hint: "Add an edge that leads on to an end, which is written `null`.",
    examples: { valid: [flowWith()], invalid: [flowWith({ gate: "{ FAIL: build }" })] },
  },
  create: (context) => ({
    flow(flow) {
      const ending = search(flow, null, "backwards");
      for (const node of flow.nodes)
        if (!ending.has(node.name)) context.report({ node, message: `No end can be reached from "${node.name}"` });
    },
  }),
});
