import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import { expect, onTestFinished, test, vi } from "vitest";
import plugin from "../dist/eslint.js";
import { Linter } from "../dist/index.js";
import { cli, repositoryWith, ROOT } from "./support/project.js";

const demo = (name) => readFileSync(join(ROOT, "fixtures/demo", name), "utf8");
const [CRITERIA, REVIEW] = [demo("criteria.md"), demo("reviews/eval-backend.md")];

/** ESLint with both configs, started in a folder. */
async function eslint(cwd, ...more) {
  const before = process.cwd();
  process.chdir(cwd);
  try {
    const overrideConfig = [plugin.configs.criteria, plugin.configs.review, ...more];
    const results = await new ESLint({ overrideConfigFile: true, overrideConfig }).lintFiles(["."]);
    return results.flatMap(({ filePath, messages }) =>
      messages.map((one) => ({ ...one, path: filePath.slice(cwd.length + 1) })),
    );
  } finally {
    process.chdir(before);
  }
}

const places = (messages) =>
  messages
    .map(({ path, line, column, endLine, endColumn, ruleId, severity }) =>
      [
        path,
        line,
        column,
        endLine,
        endColumn,
        ruleId?.replace("opc-lint/", ""),
        { 1: "warning", 2: "error" }[severity] ?? severity,
      ].join(" "),
    )
    .sort();
const levels = (messages) => Object.fromEntries(messages.map(({ ruleId, severity }) => [ruleId, severity]));

test.each([
  ["as it is", (text) => text],
  ["with a BOM and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["with CR", (text) => text.replaceAll("\n", "\r")],
  ["with front matter and emoji", (text) => `---\na: b\n---\n${text.replace(/The payment|A refund/, "🛒 $&")}`],
])("a document %s gets the command line's messages", async (_, save) => {
  const cwd = repositoryWith({
    ".harness/criteria.md": save(CRITERIA),
    "eval-backend.md": save(REVIEW),
    "README.md": CRITERIA,
    "src/pay.js": "",
  });
  const expected = [...cli(cwd, ["."]).json.messages, ...cli(cwd, ["verify", "eval-backend.md"]).json.messages];
  expect(Object.keys(levels(expected))).toEqual(expect.arrayContaining(["no-vague-outcomes", "citation-exists"]));
  expect(places(await eslint(cwd))).toEqual(places(expected));
});

test("the project's config gives files, levels, options, words and overrides", async () => {
  const cwd = repositoryWith({
    "opc-lint.config.yaml": `criteria: ["**/*.contract.md"]
ignores: ["archive/**"]
words: { vague: { add: [kept] } }
rules: { outcomes-count: [warn, { max: 3 }], verification-not-manual: off, no-impossible-to-fail: off }
overrides:
  - { files: ["old/**"], rules: { no-vague-outcomes: off, no-impossible-to-fail: error } }`,
    ...Object.fromEntries(
      ["a.contract.md", "old/a.contract.md", "archive/a.contract.md", "criteria.md"].map((name) => [name, CRITERIA]),
    ),
  });
  const messages = await eslint(cwd);
  expect(levels(messages)).toEqual({
    "opc-lint/outcomes-count": 1,
    "opc-lint/no-vague-outcomes": 2,
    "opc-lint/no-impossible-to-fail": 2,
  });
  expect(places(messages)).toEqual(places(cli(cwd, ["."]).json.messages));
});

test("ESLint's levels and options apply, its options over the project's", async () => {
  const cwd = repositoryWith({
    "criteria.md": CRITERIA,
    ".opc-lintrc": "rules: { outcomes-count: [error, { min: 1, max: 9 }] }",
  });
  const rules = {
    "opc-lint/outcomes-count": ["warn", { min: 5 }],
    "opc-lint/no-vague-outcomes": "off",
    "opc-lint/verification-not-manual": "warn",
  };
  const messages = await eslint(cwd, { files: ["criteria.md"], rules });
  expect(levels(messages)).toEqual({
    "opc-lint/outcomes-count": 1,
    "opc-lint/no-impossible-to-fail": 2,
    "opc-lint/verification-not-manual": 1,
  });
  expect(messages[0].message).toContain("5 to 9");
  await expect(eslint(cwd, { rules: { "opc-lint/outcomes-count": ["error", { most: 1 }] } })).rejects.toThrow("most");
});

test("settings give the tier and the base", async () => {
  const cwd = repositoryWith({ "criteria.md": CRITERIA, "eval-backend.md": REVIEW });
  const found = levels(await eslint(cwd, { settings: { "opc-lint": { tier: "polished", base: false } } }));
  expect(found).toHaveProperty(["opc-lint/tier-section"]);
  expect(found).not.toHaveProperty(["opc-lint/citation-exists"]);
});

test.each(["eslint-disable", "eslint opc-lint/no-vague-outcomes: off"])(
  "<!-- %s --> switches nothing off",
  async (comment) => {
    const cwd = repositoryWith({ "criteria.md": `<!-- ${comment} -->\n\n${CRITERIA}` });
    expect(levels(await eslint(cwd))).toMatchObject({ "opc-lint/no-vague-outcomes": 2, null: 1 });
  },
);

test("each document is linted once", async () => {
  const spy = vi.spyOn(Linter.prototype, "criteria");
  onTestFinished(() => spy.mockRestore());
  await eslint(repositoryWith({ "criteria.md": CRITERIA, "b.criteria.md": CRITERIA }));
  expect(spy).toHaveBeenCalledTimes(2);
});

test("a document that cannot be linted is never a pass", async () => {
  await expect(eslint(repositoryWith({ "criteria.md": "a\0b" }))).rejects.toThrow("save it as UTF-8");
});
