import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { configMatcher } from "../src/config/edit.js";
import { CONFIG_FILES } from "../src/config/names.js";
import { loadConfig } from "../src/index.js";
import { CRITERIA_EXAMPLE as SOUND } from "../src/prompt/examples.js";
import { cli, folderWith, git, repositoryWith, ruleIds, type Files } from "./support/project.js";

const VAGUE = SOUND.replace("A wrong password is rejected with 401", "The error page is intuitive");
const STRICT = '{ "extends": "strict" }';
const load = (text: string, name = ".opc-lintrc") => loadConfig({ cwd: folderWith({ [name]: text }) });
const lint = (config: string, args = ["criteria.md"], files: Files = {}) =>
  cli(folderWith({ ".opc-lintrc": config, "criteria.md": VAGUE, ...files }), args).json;

describe("the search", () => {
  test.each([...CONFIG_FILES.map((name) => [name, STRICT]), ["package.json", `{ "opc-lint": ${STRICT} }`]])(
    "finds %s from below, past a package.json without the key",
    (name, text) => {
      const folder = folderWith({
        ".git/HEAD": "",
        [name]: text,
        "a/package.json": '{ "devDependencies": { "opc-lint": "1" } }',
      });
      expect(loadConfig({ cwd: join(folder, "a") })).toEqual({ extends: "strict", file: join(folder, name) });
    },
  );

  test("takes the nearest config whole, even an empty one", () => {
    const folder = repositoryWith({
      ".opc-lintrc": STRICT,
      "a/.opc-lintrc": "",
      "a/package.json": `{ "opc-lint": ${STRICT} }`,
    });
    expect(loadConfig({ cwd: join(folder, "a") })).toEqual({ file: join(folder, "a/.opc-lintrc") });
  });

  test("ends at the work tree's root, else at the nearest package.json, else where it starts", () => {
    const folder = folderWith({
      ".opc-lintrc": STRICT,
      "package.json": "{}",
      "repo/x": "",
      "pack/package.json": "{ broken",
      "plain/x": "",
    });
    git(join(folder, "repo"), "init", "-q");
    const found = (name: string) => loadConfig({ cwd: join(folder, name) }).extends;
    expect([found("repo"), found("pack"), found("plain")]).toEqual([undefined, undefined, "strict"]);
    expect(loadConfig({ cwd: join(folderWith({ ".opc-lintrc": STRICT, "a/x": "" }), "a") })).toEqual({});
  });

  test("--no-config and --config leave a found config unread", () => {
    expect(lint("{ broken", ["criteria.md", "--no-config"]).errorCount).toBe(1);
    expect(
      lint("{ broken", ["criteria.md", "--config", "my.yml"], { "my.yml": "rules: { no-vague-outcomes: off }" }).pass,
    ).toBe(true);
  });
});

describe("code", () => {
  const SCRIPT = 'require("node:fs").writeFileSync("ran", ""); module.exports = {};';
  const scripts = [
    ".config/config.js",
    ".config/config.cjs",
    ".config/opc-lintrc.cjs",
    "opc-lint.config.js",
    ".opc-lintrc.cjs",
    "x.cjs",
  ];

  test.each([
    [".opc-lintrc", STRICT, undefined],
    [".opc-lintrc", "$import: ./x.cjs", "config"],
    [".opc-lintrc", "<<: { $import: ./x.cjs }", "config"],
    [".opc-lintrc", "plugins: [./x.cjs]", "config"],
    [".opc-lintrc", "extends: ./x.cjs", "config"],
    ["package.json", '{ "opc-lint": { "$import": "./x.cjs" } }', "config"],
    [
      "package.json",
      '{ "opc-lint": {}, "$import": "./x.cjs", "cosmiconfig": { "searchPlaces": ["x.cjs"] } }',
      undefined,
    ],
  ])("never runs from the tree: %s with %s", (name, text, code) => {
    const folder = folderWith({
      ...Object.fromEntries(scripts.map((script) => [script, SCRIPT])),
      [name]: text,
      "criteria.md": SOUND,
    });
    expect(cli(folder, ["."]).json.error?.code).toBe(code);
    expect(existsSync(join(folder, "ran"))).toBe(false);
  });

  const PLUGIN =
    '{ name: "team", rules: { all: { create: (context) => ({ criteria: (node) => context.report({ node, message: "seen" }) }) } } }';

  test.each([
    ["--plugin", "p.mjs", { "p.mjs": `export default ${PLUGIN};` }],
    ["--plugin", "team", { "node_modules/team/index.js": `module.exports = ${PLUGIN};` }],
    ["--config", "c.mjs", { "c.mjs": `export default { plugins: [${PLUGIN}] };` }],
  ])("loads through %s %s", (flag, name, files) => {
    expect(ruleIds(lint("", ["criteria.md", flag, name, "--rule", "team/all=warn"], files))).toContain("team/all");
  });

  test.each(["() => ({})", "[]"])("a config that exports %s is refused", (value) => {
    const { error } = lint("", ["criteria.md", "--config", "c.mjs"], { "c.mjs": `export default ${value};` });
    expect(error).toEqual({ code: "config", message: "./c.mjs cannot be loaded: it must export an object" });
  });

  test.each([
    ["--plugin", "{ rules: {} }", "a plugin must be { name, rules }"],
    ["--plugin", '{ name: "team", rules: { all: {} } }', 'the rule "team/all" must have a create function'],
    ["--config", '{ plugins: ["team"] }', "a plugin must be { name, rules }"],
  ])("%s with a module that exports %s is refused by name", (flag, value, cause) => {
    const { error } = lint("", ["criteria.md", flag, "m.mjs"], { "m.mjs": `export default ${value};` });
    expect(error).toEqual({ code: "config", message: `m.mjs: ${cause}` });
  });

  test("a plugin's rule needs its plugin", () => {
    expect(lint("rules: { team/all: warn }").error.message).toContain("--plugin");
  });
});

describe("a file as people save it", () => {
  const rules = { "no-hedging": "off" };

  test.each([
    "\uFEFFrules:\r\n  no-hedging: off",
    "rules:\r  no-hedging: off\r",
    "---\nrules: { <<: { no-hedging: off } }\nwords:\n  # vague: {}\nignores:\n",
    '{\n\t"rules": { "no-hedging": "off" }\n}',
  ])("%j is read", (text) => {
    expect(load(text)).toEqual({ rules, file: expect.any(String) });
  });

  test.each([
    ["ignore: []", 'unknown key "ignore". Did you mean "ignores"?'],
    ["rules: { no-hedgeing: off }", 'Did you mean "no-hedging"?'],
    ["rules: { outcomes-count: [warn, { maks: 3 }] }", 'Did you mean "max"?'],
    ["rules: { outcomes-count: [warn, { max: .nan }] }", "must be a whole number, not NaN"],
    ["rules: { no-hedging: 2 }", "must be one of off, warn, error, not 2."],
    ["extends: STRICT", 'Did you mean "strict"?'],
    ["words: { vauge: {} }", 'Did you mean "vague"?'],
    ['words: { vague: { add: [" "] } }', "must not be empty"],
    ["overrides: [{ file: [a], rules: {} }]", 'unknown key "file" in "overrides.0". Did you mean "files"?'],
    ["severities: { warning: [Critical] }", "cannot be lowered"],
    ['ignores: ["!a/**"]', 'Put "**" before them'],
    ["\nignores: [**/a]", /line 2, column 11: .* quotation marks/],
    ["ignores:\n  - !a/** \n", /line 2, .* quotation marks/],
    ["extends:\u00a0strict\nrules: {}", /line 1, .* non-breaking/],
    ["```yaml\nrules: {}\n```", "Remove the code fence"],
    ["rules: {}\n---\nwords: {}", "line 2, column 1: A second document"],
    ["extends: &a [*a]", "holds itself"],
    ["- rules: {}", "must be a map of keys"],
  ])("%j is refused with its cause", (text, message) => {
    expect(() => load(text)).toThrow(message);
  });

  test.each(['{\n  "rules": {}, }', '{\n  "extends": strict }', "{\n  // none\n}"])(
    "the fault in the JSON %j has a line",
    (text) => {
      expect(() => load(text, ".opc-lintrc.json")).toThrow(
        /\.opc-lintrc\.json does not parse at line 2, .*JSON has no/,
      );
    },
  );

  test.each([
    [".opc-lintrc.json", '{ "rules": {},\n"rules": {} }'],
    [".opc-lintrc.json", '{ "overrides": [{ "rules": {}, "files": ["}"],\n"rul\\u0065s" : {} }] }'],
    ["package.json", '{ "opc-lint": { "rules": {},\n"rules": {} } }'],
    ["package.json", '{ "opc-lint": {},\n"opc-lint": {} }'],
  ])("a repeated key in %s is refused: %j", (name, text) => {
    expect(() => load(text, name)).toThrow(/\.json does not parse at line 2, column 1: The key ".+" is given twice/);
  });

  test.each([
    [".opc-lintrc.json", '{ "overrides": [{ "files": ["files", "\\"files\\": {"], "rules": {} }], "rules": {} }'],
    ["package.json", '{ "opc-lint": { "rules": {} }, "scripts": { "//": "", "//": "" } }'],
  ])("%s repeats no key of the config: %j", (name, text) => {
    expect(load(text, name).rules).toEqual({});
  });
});

describe("the keys", () => {
  const paths = ({ documents }: { documents: { path: string }[] }) => documents.map(({ path }) => path);

  test("extends: strict raises warnings, but not one that rules sets", () => {
    const files = { "criteria.md": SOUND.replace("- Single sign-on", "") };
    expect(lint("extends: strict", undefined, files)).toMatchObject({ errorCount: 1, warningCount: 0 });
    expect(lint("extends: strict\nrules: { scope-empty: warn }", undefined, files)).toMatchObject({
      errorCount: 0,
      warningCount: 1,
    });
  });

  test("dialect yields to --dialect", () => {
    expect(lint("dialect: kiro").documents[0].dialect).toBe("kiro");
    expect(lint("dialect: kiro", ["criteria.md", "--dialect", "auto"]).documents[0].dialect).toBe("opc");
  });

  test("--rule beats rules and overrides, and keeps the options", () => {
    const config =
      'rules: { outcomes-count: [off, { max: 2, min: 1 }] }\noverrides: [{ files: ["**"], rules: { no-vague-outcomes: error } }]';
    const result = lint(config, ["criteria.md", "--rule", "outcomes-count=warn", "--rule", "no-vague-outcomes=off"]);
    expect(result.messages).toMatchObject([{ ruleId: "outcomes-count", severity: "warning" }]);
  });

  test.each([
    ["rules: { outcomes-count: [error, { min: 5, max: 2 }] }", 5, 2],
    ["rules: { outcomes-count: [error, { min: 8 }] }", 8, 7],
    ['overrides: [{ files: ["**"], rules: { outcomes-count: [warn, { max: 2 }] } }]', 3, 2],
  ])("%j leaves no number of outcomes that passes, and is refused", (config, min, max) => {
    expect(lint(config).error).toEqual({
      code: "config",
      message: `.opc-lintrc: the options of "outcomes-count": min (${min}) must not be greater than max (${max}).`,
    });
  });

  test("min may equal max, and each may come from another override", () => {
    const override = (options: string) => `{ files: ["**"], rules: { outcomes-count: [warn, { ${options} }] } }`;
    expect(ruleIds(lint(`overrides: [${override("min: 9")}, ${override("max: 9")}]`))).toContain("outcomes-count");
  });

  test("words adds and removes phrases", () => {
    const { messages } = lint('words: { vague: { add: [error page, ".*"], remove: [intuitive] } }');
    expect(messages).toMatchObject([{ message: expect.stringContaining('"error page"') }]);
  });

  test("severities adds a marker", () => {
    const { documents } = lint("severities: { critical: [Ouch] }", ["verify", "r.md"], {
      "r.md": "- **Ouch**: src/a.ts:1 — The total is lost\n",
    });
    expect(documents[0].counts.critical).toBe(1);
  });

  test("the globs of overrides start at the config's folder", () => {
    const folder = repositoryWith({
      ".opc-lintrc": 'overrides: [{ files: ["a/old/**"], rules: { no-vague-outcomes: warn } }]',
      "a/criteria.md": VAGUE,
      "a/old/criteria.md": VAGUE,
    });
    expect(cli(join(folder, "a"), ["."]).json.messages).toMatchObject([{ severity: "error" }, { severity: "warning" }]);
  });

  test("ignores holds for folders and globs, not for a file named outright", () => {
    const files = { "old/criteria.md": SOUND };
    expect(paths(lint("ignores: [old]", [".", "**/*.md"], files))).toEqual(["criteria.md"]);
    expect(paths(lint("ignores: [old]", ["old/criteria.md"], files))).toEqual(["old/criteria.md"]);
    expect(lint("ignores: [old]", ["old"], files).error.message).toContain("ignores");
  });

  test.each([
    [["old"], ["old/a.md", "old/keep/a.md"]],
    [["/old/"], ["old/a.md", "old/keep/a.md"]],
    [["**/keep/"], ["old/keep/a.md"]],
    [["./old/*"], ["old/a.md"]],
    [["old/**", "!old/keep"], ["old/a.md"]],
    [["**", "!old/**"], ["older.md"]],
  ])("the globs %j match %j", (globs, matched) => {
    expect(["old/a.md", "old/keep/a.md", "older.md"].filter(configMatcher({}, globs))).toEqual(matched);
  });

  test("criteria replaces the names that a folder gives", () => {
    expect(paths(lint('criteria: ["**/*.txt"]', ["."], { "a/b.txt": SOUND }))).toEqual(["a/b.txt"]);
  });

  test("reviews picks the files that a hook verifies", () => {
    const cwd = folderWith({ ".opc-lintrc": "reviews: [notes.md]", "notes.md": "Fine.", "eval.md": "Fine." });
    const answer = (name: string) =>
      cli(
        cwd,
        ["hook"],
        JSON.stringify({
          cwd,
          hook_event_name: "PostToolUse",
          tool_name: "Write",
          tool_input: { file_path: join(cwd, name) },
        }),
      );
    expect([answer("notes.md").json.decision, answer("eval.md").stdout]).toEqual(["block", ""]);
  });

  test("roles reach the prompt", () => {
    const config = "roles: { dba: { persona: You read queries., falseAlarms: [A tiny table] } }";
    expect(lint(config, ["prompt", "review", "--role", "dba", "--format", "json"]).prompt).toMatch(
      /You read queries[^]*A tiny table/,
    );
  });

  test("a comment disables a rule only with inlineConfig, and hides no finding", () => {
    const files = {
      "criteria.md": VAGUE.replace("- OUT-2", "<!-- opc-lint-disable-next-line no-vague-outcomes -->\n- OUT-2"),
      "r.md": "<!-- opc-lint-disable-next-line -->\n🔴 src/a.ts:1 — The total is lost\n",
    };
    expect(ruleIds(lint("", undefined, files))).toEqual(["no-vague-outcomes"]);
    expect(ruleIds(lint("inlineConfig: true", undefined, files))).toEqual([]);
    expect(lint("inlineConfig: true", ["report", "r.md"], files).verdict).toBe("FAIL");
  });
});
