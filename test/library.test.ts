import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { CRITERIA_EXAMPLE as SOUND, reviewExample } from "../src/prompt/examples.js";
import { cli, folderWith, ROOT, ruleIds } from "./support/project.js";

const built: typeof import("../src/index.js") = await import(pathToFileURL(join(ROOT, "dist/index.js")).href);
const { Linter, LintError, format, loadConfig } = built;

const DEMO = join(ROOT, "fixtures/demo");
const read = (path: string) => ({ path, text: readFileSync(join(DEMO, path), "utf8") });
const reviews = ["reviews/eval-backend.md", "reviews/eval-security.md"].map(read);
const sound = [{ path: "a.md", text: SOUND }];

test("the built library exports these names", () => {
  expect(Object.keys(built).sort()).toEqual([
    "LintError",
    "Linter",
    "RuleTester",
    "defineRule",
    "format",
    "loadConfig",
  ]);
});

test.each([
  ["criteria criteria.md --tier polished", () => new Linter().criteria([read("criteria.md")], { tier: "polished" })],
  ["verify reviews --base .", () => new Linter().verify(reviews, { base: DEMO })],
  [
    "report reviews --base . --previous reviews --round 2",
    () => new Linter().report(reviews, { base: DEMO, previous: reviews, round: 2 }),
  ],
  ["diff reviews reviews", () => new Linter().diff(reviews, reviews)],
])("%s prints what the library formats", (line, call) => {
  for (const name of ["json", "text"] as const)
    expect(cli(DEMO, [...line.split(" "), "--no-config", "--format", name]).stdout).toBe(format(call(), name));
});

test("citations are checked only with a base", () => {
  expect(ruleIds(new Linter().verify(reviews))).not.toContain("citation-exists");
  expect(ruleIds(new Linter().verify(reviews, { base: DEMO }))).toContain("citation-exists");
});

test("a loaded config goes straight into a linter", () => {
  const cwd = folderWith({ "my.yaml": "rules: { outcomes-count: [warn, { min: 5 }] }" });
  expect(ruleIds(new Linter(loadConfig({ cwd, file: "my.yaml" })).criteria(sound))).toEqual(["outcomes-count"]);
});

test.each([
  ["config", () => new Linter({ rules: { nothing: "off" } })],
  ["config", () => loadConfig({ cwd: folderWith(), file: "gone.yaml" })],
  ["usage", () => new Linter().criteria(["a.md"] as never)],
  ["usage", () => format(new Linter().criteria(sound), "xml" as never)],
  ["usage", () => format(new Linter().criteria(sound), "mermaid")],
  ["not-found", () => new Linter().verify([])],
  ["encoding", () => new Linter().criteria([{ path: "a.md", text: "a\0b" }])],
])("what would be exit 2 is a LintError with the code %s", (code, call) => {
  expect(call).toThrow(LintError);
  expect(call).toThrow(expect.objectContaining({ code }));
});

const FILLER = `\n## Background\n\n${"Support exports the orders of large accounts by hand each month. ".repeat(6000)}\n`;
const batchOf = (text: string) => [..."abcdef"].map((name) => ({ path: `${name}.md`, text: text + FILLER }));
const filesOf = (inputs: { path: string; text: string }[]) =>
  Object.fromEntries(inputs.map(({ path, text }) => [path, text]));

test.each([
  ["criteria", read("criteria.md").text],
  ["verify", reviewExample("security")],
] as const)("%s on a batch large enough for threads gives the library's result", (command, text) => {
  const inputs = batchOf(text);
  const cwd = folderWith({
    ...filesOf(inputs),
    ".opc-lintrc": "overrides: [{ files: [f.md], rules: { no-vague-outcomes: warn, citation-exists: warn } }]",
  });
  const { json } = cli(cwd, [command, "*.md"]);
  const overrides = loadConfig({ cwd }).overrides;
  expect(json).toEqual(new Linter({ overrides })[command](inputs, { base: cwd }));
  expect(json.messages.at(-1)).toMatchObject({ path: "f.md" });
});

test("a refusal in a thread keeps its code", () => {
  const { status, json } = cli(folderWith({ ...filesOf(batchOf(SOUND)), "z.md": ">".repeat(40) }), ["*.md"]);
  expect([status, json.error.code]).toEqual([2, "too-deep"]);
});

test("a string in place of a list is a usage error", () => {
  const refusal = expect.objectContaining({ code: "usage", message: expect.stringContaining("must be a list") });
  expect(() => new Linter().changes({ patch: "", allow: "src" })).toThrow(refusal);
  expect(() => new Linter().prompt("review", { scope: "src/a.ts" })).toThrow(refusal);
});
