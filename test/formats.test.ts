import { createRequire } from "node:module";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { fit, widthOf, wrap } from "../src/format/columns.js";
import { lineHashes } from "../src/format/fingerprint.js";
import { defineRule, format, Linter } from "../src/index.js";
import { reviewExample } from "../src/prompt/examples.js";
import { Source } from "../src/text/source.js";
import { cli, folderWith, repositoryWith, ROOT } from "./support/project.js";

const HEADING = "## Acceptance criteria\n";
const linter = new Linter({ dialect: "checklist", rules: { "no-failure-modes": "off" } });
const checklist = (item: string, path = "a.md") => linter.criteria([{ path, text: `${HEADING}\n- [ ] ${item}\n` }]);
const review = { path: "eval.md", text: reviewExample("安全") };
const patch = "--- /dev/null\n+++ b/说明.sql\n@@ -0,0 +1 @@\n+x\n";

const RESULTS = Object.entries({
  criteria: checklist(`${"导出全部订单👨‍👩‍👧，".repeat(20)}界面美观 ${"word ".repeat(40)}`),
  verify: linter.verify([{ path: "eval.md", text: "Fine." }]),
  report: linter.report([
    review,
    { path: "b.md", text: `🔴 ${"deep/".repeat(30)}a.ts:1 — ${"总数丢失了，".repeat(20)}` },
  ]),
  diff: linter.diff(review, review),
  changes: linter.changes({ patch, allow: ["src"] }),
  flow: linter.flow({ path: "flow.yaml", text: "nodes: 3\n" }),
  clean: checklist("Login returns 200"),
});

/** A result whose one message says just this. */
function saying(message: string, path = "a.md") {
  const say = defineRule({
    meta: { level: "error", description: "" },
    create: (context) => ({ outcome: (node) => context.report({ node, message }) }),
  });
  return new Linter({
    dialect: "checklist",
    rules: { "no-failure-modes": "off" },
    plugins: [{ name: "p", rules: { say } }],
  }).criteria([{ path, text: `${HEADING}- [ ] Login returns\n  200\n` }]);
}

describe("text", () => {
  test.each(RESULTS)("%s fits a narrow window, and colour changes no letter", (_, result) => {
    const plain = format(result, "text", { width: 40 });
    expect(plain.split("\n").filter((line) => stringWidth(line) > 40)).toEqual([]);
    expect(stripVTControlCharacters(format(result, "text", { width: 40, color: true })).replace(/ +$/gm, "")).toBe(
      plain,
    );
  });

  test.each(["导出界面", "👨‍👩‍👧 🇨🇳 ⚠️ e\u0301\t", "很长的句子，".repeat(40)])(
    "underlines the words after %j",
    (before) => {
      const [source = "", marks = ""] = format(checklist(`${before}美观`), "text", { width: 60 })
        .split("\n")
        .filter((line) => line.includes("│"));
      expect(marks).toBe("    │".padEnd(stringWidth(source.slice(0, source.indexOf("美观")))) + "^^^^");
    },
  );

  test("cuts and wraps between whole characters", () => {
    expect([fit("a👨‍👩‍👧👨‍👩‍👧b", 5), fit("🇨🇳🇩🇪👍🏽", 5, "end")]).toEqual(["a👨‍👩‍👧…", "…🇩🇪👍🏽"]);
    expect(wrap("一二三，四五", 6)).toEqual(["一二", "三，四", "五"]);
    expect(wrap("👍🏽👍🏽👍🏽", 4)).toEqual(["👍🏽👍🏽", "👍🏽"]);
  });

  test.each(["Straße", "导出，ok", "🔴 a", "⚠️ a", "1️⃣", "e\u0301", "🇨🇳👍🏽👨‍👩‍👧", "\u1112\u1161\u11ab", "ｶﾞ", "กำ"])(
    "%s is as wide as string-width says",
    (text) => expect(widthOf(text)).toBe(stringWidth(text)),
  );

  test("a report ends in its findings, its table, its verdict and the next steps", () => {
    expect(format(linter.report([review]))).toMatch(
      /Open findings\n {2}critical {2}src\/pay.ts:42\n.*idempotency key\n {4}in eval.md:3\n[^]*\n安全 +1 +1 +0 +findings\n[^]*\nFAIL .*\n {2}→ fix-code/,
    );
  });

  test("a copy of a result keeps its places, with no source line", () => {
    expect(format(structuredClone(checklist("It is intuitive")))).toMatch(/3:13 {2}error {2}no-vague-outcomes[^│]*$/);
  });

  test("NO_COLOR beats FORCE_COLOR", () => {
    const hasColor = (env: object) =>
      cli(ROOT, ["fixtures/demo", "--format", "text"], "", env).stdout.includes("\u001B[");
    expect([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(hasColor)).toEqual([false, true, false]);
  });
});

test("agent puts errors first and gives a hint once", () => {
  const text = "- [ ] It is kept for TBD days\n- [ ] The list is intuitive\n- [ ] The form is intuitive\n";
  const result = new Linter({
    dialect: "checklist",
    rules: { "no-placeholders": "warn", "no-failure-modes": "off" },
  }).criteria([{ path: "a.md", text: HEADING + text }]);
  expect(format(result, "agent")).toMatch(
    /^FAIL: .*\nerror no-vague-outcomes: .*\n- a.md:3 .*\n- a.md:4 .*\nwarning no-placeholders: .*\n- a.md:2 .*\n$/,
  );
});

test.each(["text", "agent", "github", "json", "sarif"] as const)("a document's text stays text in %s", (name) => {
  const hostile = `\u001B[2J\u009B2J\r::notice::a\n::notice::b ${"::notice::c ".repeat(20)}`;
  const reported = linter.report([{ path: hostile, text: `Role: ${hostile}\n\n🔴 a.ts:1 — ${hostile}` }]);
  for (const result of [saying(hostile, hostile), reported]) {
    // eslint-disable-next-line no-control-regex
    expect(format(result, name, { width: 40 })).not.toMatch(/[\u001B\u009B\r]|^\s*::notice/m);
  }
});

describe("github", () => {
  test("escapes data and properties, and gives columns only within a line", () => {
    expect(format(saying("5%\nb: c, d", "a,b:c.md"), "github")).toBe(
      "::error file=a%2Cb%3Ac.md,line=2,endLine=3,title=p/say::5%25%0Ab: c, d\n",
    );
    expect(format(checklist("It is intuitive"), "github")).toContain("line=3,endLine=3,col=13,endColumn=22,");
  });

  test("says why a round fails on its findings alone", () => {
    expect(format(linter.report([review]), "github")).toMatch(/^::error title=opc-lint FAIL::1 open critical/);
  });
});

describe("sarif", () => {
  // The schema is draft 4, which the package's own ajv reads and ours does not.
  const require = createRequire(createRequire(import.meta.url).resolve("@microsoft/jest-sarif"));
  const ajv = new (require("ajv"))({ schemaId: "auto" }).addMetaSchema(
    require("ajv/lib/refs/json-schema-draft-04.json"),
  );
  const validate = ajv.compile(require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));

  test.each([...RESULTS, ["a bare plugin", saying("", "a b/说:明#.md")] as const])(
    "of %s fits the 2.1.0 schema, with no empty text",
    (_, result) => {
      const output = format(result, "sarif");
      expect([validate(JSON.parse(output)), validate.errors]).toEqual([true, null]);
      expect(output).not.toContain('""');
      expect(JSON.parse(output).runs[0].results.length > 0).toBe(!result.pass);
    },
  );

  test("makes no link or placeholder of a message, and encodes its path", () => {
    const [result] = JSON.parse(format(saying("[a](1) {0}", "a b/c:d.md"), "sarif")).runs[0].results;
    expect(result.message.text).toBe("\\[a\\](1) {{0}}");
    expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe("a%20b/c%3Ad.md");
  });

  test("a fingerprint is the one that GitHub's uploader makes, and survives a move", () => {
    // The expected value for an empty file is the one in github/codeql-action's tests.
    expect(lineHashes(new Source({ path: "a", text: "" }))).toEqual(["c129715d7a2bc9a3:1"]);
    const hash = (text: string) =>
      JSON.parse(format(linter.criteria([{ path: "a.md", text: HEADING + text }]), "sarif")).runs[0].results[0]
        .partialFingerprints.primaryLocationLineHash;
    expect(hash("\r\n\r\n- [ ] It is  intuitive\r\n")).toBe(hash("- [ ] It is intuitive\n"));
    expect(hash("- [ ] All is intuitive\n")).not.toBe(hash("- [ ] It is intuitive\n"));
  });
});

test("github and sarif give paths from the repository's root, through links", () => {
  const cwd = join(
    repositoryWith({ "docs/a.md": "", "app/link.md": { link: "../docs/a.md" } }, { "app/new.txt": "" }),
    "app",
  );
  expect(cli(cwd, ["link.md", "--format", "github"]).stdout).toContain("file=docs/a.md,");
  expect(cli(cwd, ["link.md", "--format", "sarif"]).stdout).toContain('"uri": "docs/a.md"');
  expect(cli(cwd, ["changes", "--allow", "docs", "--format", "github"]).stdout).toContain("file=app/new.txt,");
  expect(cli(folderWith({ "a.md": "" }), ["a.md", "--format", "github"]).stdout).toContain("file=a.md,");
});
