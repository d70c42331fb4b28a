import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/project.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const VALUES = ["LintError", "Linter", "RuleTester", "defineRule", "format", "loadConfig"];

test.each([
  ["index", VALUES],
  ["eslint", ["default"]],
  ["remark", ["default"]],
])("%s exports %j", async (entry, names) => {
  expect(Object.keys(await import(join(ROOT, `dist/${entry}.js`))).sort()).toEqual(names);
});

test("the package has these entries", () => {
  expect(Object.keys(JSON.parse(read("package.json")).exports)).toEqual([
    ".",
    "./eslint",
    "./remark",
    "./schemas/*",
    "./package.json",
  ]);
});

test("docs/plugins.md lists each value and type that is exported, and no other", () => {
  const exported = read("dist/types/src/index.d.ts")
    .match(/(?<=\{)[^}]+/g)
    .flatMap((names) => names.match(/\w+/g));
  const listed = read("docs/plugins.md")
    .split("## Exports")[1]
    .match(/^\| `[^|]+/gm)
    .flatMap((cell) => cell.match(/\w+/g));
  expect(listed.sort()).toEqual(exported.sort());
});
