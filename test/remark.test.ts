import { readFileSync } from "node:fs";
import { join } from "node:path";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { VFile } from "vfile";
import { expect, test } from "vitest";
import plugin from "../dist/remark.js";
import { cli, folderWith, repositoryWith, ROOT, ruleIds } from "./support/project.js";

const demo = (name) => readFileSync(join(ROOT, "fixtures/demo", name), "utf8");
const [CRITERIA, REVIEW] = [demo("criteria.md"), demo("reviews/eval-backend.md")];

function remark(fields, options?) {
  const [file, processor] = [new VFile(fields), unified().use(remarkParse).use(plugin, options)];
  processor.runSync(processor.parse(file), file);
  return file;
}

test.each([
  ["criteria", "criteria.md", CRITERIA],
  ["verify", "eval-backend.md", REVIEW],
])("the messages are those of %s, with the project's config and code, a BOM and CRLF", (command, path, text) => {
  const saved = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const root = repositoryWith({
    [`docs/${path}`]: saved,
    "src/pay.js": "a\n",
    ".opc-lintrc": 'overrides: [{ files: ["docs/*"], rules: { no-vague-outcomes: warn, no-hedging: error } }]',
  });
  const cwd = join(root, "docs");
  const expected = cli(cwd, [command, path]).json.messages.map((one) => ({
    source: "opc-lint",
    ruleId: one.ruleId,
    reason: one.message,
    note: one.hint,
    fatal: one.severity === "error",
    place: { start: { line: one.line, column: one.column }, end: { line: one.endLine, column: one.endColumn } },
  }));
  expect(expected.length).toBeGreaterThan(1);
  for (const value of [saved, Buffer.from(saved)])
    expect(remark({ cwd, path, value }).messages).toMatchObject(expected);
});

test("the name tells the kind, unless an option does; a text with no name is criteria", () => {
  const cwd = folderWith();
  expect(remark({ cwd, path: "README.md", value: CRITERIA }).messages).toEqual([]);
  expect(ruleIds(remark({ cwd, value: CRITERIA }))).toContain("no-vague-outcomes");
  expect(ruleIds(remark({ cwd, path: "README.md", value: REVIEW }, { kind: "review" }))).toContain("citation-exists");
  expect(() => remark({ cwd, value: "" }, { kind: "verify" })).toThrow("kind must be");
});

test("options give the config, plugins, the tier and the base", () => {
  const cwd = folderWith({ ".opc-lintrc": "broken: true", "other.yaml": "rules: { no-vague-outcomes: off }" });
  const ids = (options, value = CRITERIA) => ruleIds(remark({ cwd, value }, options));
  const always = { create: (context) => ({ criteria: () => context.report({ message: "seen" }) }) };
  expect(() => ids({})).toThrow("broken");
  expect(ids({ config: "other.yaml" })).not.toContain("no-vague-outcomes");
  expect(ids({ config: false, tier: "polished" })).toContain("tier-section");
  expect(ids({ config: { rules: { "p/always": "warn" } }, plugins: [{ name: "p", rules: { always } }] })).toContain(
    "p/always",
  );
  expect(ids({ config: false, kind: "review", base: false }, REVIEW)).toEqual(["no-hedging"]);
});
