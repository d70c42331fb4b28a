import { defineRule } from "../../src/engine/rule.js";
import { flowWith } from "./samples.js";

export default defineRule({
  meta: {
    description: "The name of a built-in flow.",
    reason: "A flow that takes a built-in one's name is run in its place, or never.",
    level: "error",
    hint: "Give the flow a `name` of its own.",
    options: {
      names: {
        type: "array",
        items: { type: "string" },
        default: ["legacy-linear", "review", "build-verify", "full-stack", "pre-release"],
        description: "The reserved names.",
      },
    },
    examples: { valid: [flowWith()], invalid: [flowWith({ name: "full-stack" })] },
  },
  create: (context) => ({
    flow({ name }) {
      if (context.options.names.includes(name.name))
        context.report({ node: name, message: `"${name.name}" is the name of a built-in flow` });
    },
  }),
});
