import { defineRule } from "../../src/engine/rule.js";
import { pathMatcher } from "../../src/text/globs.js";
import { adding } from "./samples.js";

const files = { "src/pay.js": "export const charge = () => true;\n" };

export default defineRule({
  meta: {
    description: "An added or changed test file that uses no product code.",
    reason: "A test that defines the function that it tests passes whatever the product does.",
    level: "error",
    hint: "Import the code under test from the product, and delete the copy in the test.",
    options: {
      ignore: {
        type: "array",
        items: { type: "string", minLength: 1 },
        default: ["**/e2e/**"],
        description: "Tests that reach the product in another way.",
      },
    },
    examples: {
      valid: [{ text: adding("test/pay.test.js", 'import { charge } from "../src/pay.js";'), files }],
      invalid: [{ text: adding("test/pay.test.js", "const charge = () => true;"), files }],
    },
  },
  create: (context) => ({
    change(change) {
      const isIgnored = pathMatcher(context.options.ignore);
      for (const file of change.files) {
        if (file.deleted || file.leavesTree || isIgnored(file.path) || change.usesProduct(file.path) !== false)
          continue;
        context.report({
          node: file,
          message: `${file.path} imports no product code, so it tests only what it defines itself`,
        });
      }
    },
  }),
});
