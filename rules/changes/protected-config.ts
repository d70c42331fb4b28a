import { defineRule } from "../../src/engine/rule.js";
import { adding } from "./samples.js";

export default defineRule({
  meta: {
    description: "The change adds, alters or removes opc-lint's own configuration.",
    reason:
      "The change could otherwise loosen its own gate. So no config file can turn this rule off; only `--rule` can.",
    level: "error",
    hint: "Undo the change to the config. A person who means to change it runs with `--rule protected-config=off`.",
    examples: { valid: [adding("src/pay.ts")], invalid: [adding(".opc-lintrc.yaml", "rules: { test-imports: off }")] },
  },
  create: (context) => ({
    changedFile(file) {
      if (file.touchesConfig)
        context.report({ node: file, message: `The change touches opc-lint's own configuration in ${file.path}` });
    },
  }),
});
