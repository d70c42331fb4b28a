import { defineRule } from "../../src/engine/rule.js";
import { roleName } from "../../src/review/role.js";
import { BACKEND, SECURITY } from "./samples.js";

export default defineRule({
  meta: {
    description: "A required role has no review.",
    reason: "Some changes must not go on until a particular expert has looked.",
    level: "error",
    hint: "Add a review in that role: `opc-lint prompt review --role <name>` prints its brief.",
    options: {
      roles: {
        type: "array",
        items: { type: "string" },
        default: [] as string[],
        description: "The roles that each round needs.",
      },
    },
    examples: {
      valid: [{ text: SECURITY, options: { roles: ["security"] } }],
      invalid: [{ text: BACKEND, options: { roles: ["security"] } }],
    },
  },
  create: (context) => ({
    round({ reviews }) {
      const has = (wanted: string): boolean =>
        reviews.some(
          ({ role, isAdvocate }) => role === wanted || (isAdvocate && context.words.of("advocate-roles").test(wanted)),
        );
      for (const role of context.options.roles.map(roleName))
        if (!has(role)) context.report({ message: `The round has no review in the role "${role}"` });
    },
  }),
});
