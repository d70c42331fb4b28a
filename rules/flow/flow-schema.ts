import { defineRule } from "../../src/engine/rule.js";
import { flowWith } from "./samples.js";

export default defineRule({
  meta: {
    description:
      "The file does not parse, or does not fit `schemas/flow.schema.json`. The other rules then stay silent.",
    reason: "Nothing can be said of a graph that cannot be read.",
    level: "error",
    hint: "A flow has `nodes`, `edges` and `nodeTypes`, and may have `name` and `limits`.",
    examples: {
      valid: [flowWith()],
      invalid: ["nodes: [build]\nedges: { build: { PASS: null } }\nnodeTypes: { build: compile }"],
    },
  },
  create: (context) => ({
    flowFile({ faults }) {
      for (const { span, message } of faults) context.report({ node: span, message: `Not a valid flow: ${message}` });
    },
  }),
});
