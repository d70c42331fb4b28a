import { defineRule } from "../../src/engine/rule.js";
import { otherwiseHint } from "./about.js";

const hint =
  "Add an `## Outcomes` section with one item for each result, such as `- OUT-1: A wrong password is rejected with 401`.";

export default defineRule({
  meta: {
    description: "No outcome at all.",
    reason: "Criteria with no outcome cannot be failed, so any work passes them.",
    level: "error",
    hint,
    prompt: () => "Is there an `## Outcomes` section whose items each start with an id (`OUT-1:`)?",
    examples: {
      valid: ["## Outcomes\n- OUT-1: A wrong password is rejected with 401"],
      invalid: ["## Notes\nLogin needs some work."],
    },
  },
  create: (context) => ({
    criteria(criteria) {
      if (criteria.outcomes.length > 0) return;
      const { sections, dialect } = criteria;
      const node = sections.outcomes ?? sections.acceptance ?? criteria;
      const advice =
        dialect === "opc"
          ? otherwiseHint(criteria, hint)
          : `Write them as the ${dialect} dialect does, or choose another \`--dialect\`.`;
      context.report({ node, message: "The document has no outcome", hint: advice });
    },
  }),
});
