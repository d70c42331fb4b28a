import { defineRule } from "../../src/engine/rule.js";
import { flowWith } from "./samples.js";

export default defineRule({
  meta: {
    description:
      "`rolesDir` or `protocolDir` is absolute or leaves the flow file's folder; or the flow file lies outside `--base`, and is then not read.",
    reason: "What these folders hold goes into agents' prompts.",
    level: "error",
    hint: "Use a folder below the flow file's own, with no `..` and no link that leads out.",
    examples: { valid: [flowWith({ more: "rolesDir: roles" })], invalid: [flowWith({ more: "rolesDir: ../roles" })] },
  },
  create: (context) => ({
    flowFile(file) {
      if (file.isOutside)
        context.report({
          node: file,
          message: "The flow file lies outside the base, and was not read",
          hint: "Move it into the project, or name its folder with `--base`.",
        });
    },
    flow({ folders }) {
      for (const folder of folders)
        if (folder.escapes)
          context.report({
            node: folder,
            message: `${folder.key} "${folder.name}" is not inside the flow file's folder`,
          });
    },
  }),
});
