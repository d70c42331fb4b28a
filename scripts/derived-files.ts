import { readFileSync } from "node:fs";
import { builtInRules } from "../rules/index.js";
import { Linter } from "../src/engine/linter.js";
import { optionsSchema, type Rule } from "../src/engine/rule.js";
import { explainRule, KIND_TITLES } from "../src/format/rule-docs.js";
import { groupBy } from "../src/text/collections.js";

const level = { $ref: "#/definitions/Level" };

const setting = (options: object): object => ({
  if: { type: "array" },
  then: { type: "array", minItems: 1, maxItems: 2, items: [level, options] },
  else: level,
});

function configSchema(): string {
  const schema = JSON.parse(readFileSync("schemas/config.schema.json", "utf8")) as {
    definitions: Record<string, object>;
  };
  const settingOf = (rule: Rule): object =>
    rule.meta?.options ? setting(optionsSchema(rule)) : { $ref: "#/definitions/LevelOnly" };
  schema.definitions.LevelOnly = setting(optionsSchema({ create: () => ({}) }));
  schema.definitions.Rules = {
    description: "Written by `npm run derive` from the rules' own files.",
    type: "object",
    additionalProperties: false,
    patternProperties: { "/": setting({ type: "object" }) },
    properties: Object.fromEntries(Object.entries(builtInRules).map(([id, rule]) => [id, settingOf(rule as Rule)])),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}

function ruleReference(): string {
  const kinds = [...groupBy(new Linter().rules(), ({ kind }) => kind ?? "")];
  const sections = kinds.map(([kind, rules]) => {
    const rows = rules.map(({ id, level: given, description }) => `| [${id}](#${id}) | ${given} | ${description} |\n`);
    return `## ${KIND_TITLES[kind]}\n\n| Rule | Default | Reports |\n|---|---|---|\n${rows.join("")}\n${rules.map((rule) => explainRule(rule, 3)).join("\n")}`;
  });
  return `# Rules\n\n\`npm run derive\` writes this page from the rules' own files, and each example runs as a test. \`opc-lint explain <rule>\` prints one entry.\n\n${sections.join("\n")}`;
}

/** The committed files that follow from the rules, by path. A test fails when one has drifted. */
export const derivedFiles = (): Record<string, string> => ({
  "schemas/config.schema.json": configSchema(),
  "docs/rules.md": ruleReference(),
});
