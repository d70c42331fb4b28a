import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

/** Data flows one way: each folder of `src` may import only the folders that are listed for it. */
const READERS = ["text", "markdown", "workspace", "criteria", "review", "changes", "flow"];
const MAY_IMPORT = {
  text: [],
  markdown: ["text"],
  workspace: ["text", "markdown"],
  criteria: ["text", "markdown"],
  review: ["text", "markdown", "workspace", "criteria"],
  flow: ["text", "workspace"],
  config: ["text", "workspace", "criteria", "review"],
  changes: ["text", "workspace", "config"],
  prompt: ["text", "review", "config", "engine"],
  engine: [...READERS, "config", "prompt"],
  format: ["text", "review", "engine"],
  adapters: [...READERS, "config", "engine", "format"],
  cli: [...READERS, "config", "engine", "format", "prompt", "adapters"],
};
const FOLDERS = Object.keys(MAY_IMPORT);

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const folders = (names, message) => ({ regex: `^\\.\\./(?:\\.\\./)?(?:src/)?(?:${names.join("|")})/`, message });
const system = {
  regex: "^node:(?:fs|child_process|os)",
  message: "Contact with files and processes belongs in src/workspace.",
};
const mdast = { regex: "^(?:mdast|micromark|remark-)", message: "Only src/markdown knows mdast." };

export default defineConfig(
  globalIgnores(["dist", "src/generated", "fixtures"]),
  js.configs.recommended,
  {
    languageOptions: {
      globals: {
        process: "readonly",
        console: "readonly",
        Buffer: "readonly",
        URL: "readonly",
        performance: "readonly",
      },
    },
  },
  { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
  {
    files: ["src/**/*.ts", "rules/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-non-null-assertion": "error",
      // Combining marks and variation selectors are matched one code unit at a time, on purpose.
      "no-misleading-character-class": "off",
    },
  },
  FOLDERS.map((folder) => ({
    files: [`src/${folder}/**/*.ts`],
    rules: forbid(
      ...[FOLDERS.filter((other) => other !== folder && !MAY_IMPORT[folder].includes(other))]
        .filter(({ length }) => length > 0)
        .map((others) => folders(others, "Data flows one way: see docs/architecture.md.")),
      ...(["workspace", "cli"].includes(folder) ? [] : [system]),
      ...(["markdown", "adapters"].includes(folder) ? [] : [mdast]),
    ),
  })),
  {
    files: ["rules/**/*.ts"],
    rules: forbid(
      folders(
        ["markdown", "workspace", "format", "cli", "adapters"],
        "Rules judge typed documents, and touch no Markdown, file or process.",
      ),
      system,
      mdast,
    ),
  },
);
