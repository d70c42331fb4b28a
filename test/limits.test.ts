import { execFileSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { format, Linter } from "../src/index.js";
import { reviewExample } from "../src/prompt/examples.js";
import { cli, folderWith, repositoryWith, ruleIds } from "./support/project.js";

const KIB = 1024;
const MIB = KIB * KIB;
const nested = (depth: number) => Array.from({ length: depth }, (_, at) => `${"  ".repeat(at)}- a\n`).join("");

test.each([
  ["bytes", "too-large", (extra: number) => "é".repeat(256 * KIB) + "a".repeat(extra)],
  ["lines", "too-large", (extra: number) => "\r\n".repeat(20_000 + extra)],
  ["lists", "too-deep", (extra: number) => nested(32 + extra)],
  ["quotes", "too-deep", (extra: number) => `${">".repeat(32 + extra)} a`],
  ["lists in quotes", "too-deep", (extra: number) => `${"> - ".repeat(16)}${"> ".repeat(extra)}a`],
])("a document at the limit of %s is linted, and one more is %s", (_, code, make) => {
  const folder = folderWith({ "at.md": make(0), "past.md": make(1) });
  expect(cli(folder, ["at.md"]).status).toBe(1);
  expect(cli(folder, ["verify", "past.md"]).json.error).toEqual({ code, message: expect.stringContaining("past.md") });
  expect(() => new Linter().criteria([{ path: "a.md", text: make(1) }])).toThrow(expect.objectContaining({ code }));
});

test("standard input and an endless file stop at the limit", () => {
  expect(cli(folderWith(), ["-"], "a".repeat(512 * KIB + 1)).json.error.code).toBe("too-large");
  expect(cli(folderWith(), ["/dev/zero"]).json.error.code).toBe("too-large");
});

test.each([
  ["changes --patch src/pay.ts", 64],
  ["changes --junit src/pay.ts", 64],
  ["verify eval.md", 64],
  ["flow src/pay.ts", 4],
  ["rules --format json --config src/pay.ts", 1],
])("%s refuses a file past %i MiB", (line, limit) => {
  const folder = repositoryWith({ ".gitignore": "src\n" }, { "src/pay.ts": "", "eval.md": reviewExample("security") });
  truncateSync(join(folder, "src/pay.ts"), limit * MIB + 1);
  expect(cli(folder, line.split(" ")).json.error).toEqual({
    code: "too-large",
    message: expect.stringContaining(`src/pay.ts is larger than ${limit} MiB`),
  });
});

test("a cited named pipe or loop of links is no file, and no hang", () => {
  const folder = folderWith({ "eval.md": reviewExample("security"), "src/cart.ts": { link: "cart.ts" } });
  execFileSync("mkfifo", [join(folder, "src/pay.ts")]);
  expect(ruleIds(cli(folder, ["verify", "eval.md"]).json)).toEqual(["citation-exists", "citation-exists"]);
});

const adding = (path: string, line = "a") => `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+${line}\n`;

test("a patch's path of 2,000 folders is judged, and one of 15,000 is refused", () => {
  const judge = (depth: number) =>
    new Linter().changes({ patch: adding(`${"d/".repeat(depth)}a.ts`), base: folderWith(), allow: ["src/**"] });
  expect(ruleIds(judge(2000))).toContain("allowed-paths");
  expect(() => judge(15_000)).toThrow(/more than 4096 characters/);
});

test("an import through 1,300 missing folders is no product code", () => {
  const patch = adding("test/a.test.js", `require("../src/${"é/".repeat(1300)}a");`);
  expect(ruleIds(new Linter().changes({ patch, base: folderWith() }))).toEqual(["test-imports"]);
});

test("a flow of YAML nested 20,000 deep does not pass, and is no crash", () => {
  const { status, json } = cli(folderWith({ "flow.yaml": `nodes: ${"[".repeat(20_000)}` }), ["flow", "flow.yaml"]);
  expect([status, json.error?.code]).toEqual([1, undefined]);
});

test("a finding with 100,000 zero-width spaces is shown as text", () => {
  const text = `🔴 a.ts:1 — The token${"\u200B ".repeat(100_000)}is logged`;
  expect(format(new Linter().report([{ path: "a.md", text }]), "text")).toContain("1 open critical finding");
});

test.each([
  ["colons", `a ${":(".repeat(200_000)}`],
  ["stars above a rule", `a ${"*".repeat(400_000)} b\n---`],
  ["spaces in a table's header", `| Verdict |${" ".repeat(400_000)}b |\n|---|---|`],
  ["spaces after a verdict", `Verdict: FINDINGS${" ".repeat(400_000)}b`],
])("a critical is read after a long run of %s", (_, run) => {
  const text = `${run}\n\n🔴 a.ts:1 — The token is logged`;
  expect(new Linter().report([{ path: "a.md", text }]).totals?.critical).toBe(1);
});

test.each([
  ["c.json", "a: b\n".repeat(10_000), "config"],
  ["c.json", "}".repeat(100_000), "config"],
  ["c.yaml", "- ".repeat(20_000), "config"],
  ["c.yaml", `overrides: [{ files: [${"a".repeat(70_000)}], rules: {} }]`, "too-large"],
])("a huge, broken %s is refused (%#)", (name, text, code) => {
  const folder = folderWith({ [name]: text, "criteria.md": "" });
  expect(cli(folder, ["criteria.md", "--config", name]).json.error.code).toBe(code);
});
