import { chmodSync } from "node:fs";
import { join } from "node:path";
import { Linter, type ChangesOptions } from "opc-lint";
import { describe, expect, test } from "vitest";
import { cli, commit, folderWith, git, repositoryWith, ruleIds, write, type Files } from "./support/project.js";

const lines = (word: string) => Array.from({ length: 12 }, (_, at) => `// ${word} ${at}\n`).join("");
const TREE = { "src/pay.js": lines("pay"), "billing/rates.js": lines("rate"), "a/one.txt": lines("one") };
const EDIT = { "billing/rates.js": `${lines("rate")}// more\n` };
const moved = (from: keyof typeof TREE, to: string, more = "") => ({ [from]: null, [to]: TREE[from] + more });
const adding = (name: string) => `--- /dev/null\n+++ ${name}\n@@ -0,0 +1 @@\n+text\n`;

const check = (patch: string, options: ChangesOptions = {}) => new Linter().changes({ patch, ...options });

/** Git's patch for a change, and the repository as it was before it. */
function diffOf(before: Files, after: Files, ...flags: string[]) {
  const base = repositoryWith(before, after);
  git(base, "add", "-A");
  const patch = git(base, "diff", "--cached", ...flags);
  git(base, "reset", "-q", "--hard");
  return { base, patch };
}

describe.each([[[]], [["--no-prefix"]]])("the paths of git diff %j", (form: string[]) => {
  test.each<[string, Files, string[]?]>([
    ["an edit", EDIT],
    ["an edit with no context", EDIT, ["-U0"]],
    ["a new file and a deleted one", { "new.txt": "new\n", "src/pay.js": null }],
    ["an empty file", { "billing/.keep": "" }],
    ["a rename", moved("billing/rates.js", "src/rates.js")],
    ["a rename with an edit", moved("billing/rates.js", "src/rates.js", "// more\n")],
    ["a rename to a name with spaces", moved("src/pay.js", "billing/x b/y z.js")],
    ["a rename to a quoted name", moved("src/pay.js", "billing/退款.js")],
    ["a binary file", { "billing/logo.png": Buffer.from([0, 1, 2]) }],
    ["a binary file with its bytes", { "billing/my logo.png": Buffer.from([0, 1, 2]), ...EDIT }, ["--binary"]],
    ["quoted names", { "é.txt": "1\n", 'q"uote.txt': "2\n", "tab\t.txt": "3\n", "line\nbreak": "", "a b.txt": "4\n" }],
    ["a link", { "src/link": { link: "pay.js" } }],
    ["no final newline", { "src/pay.js": "one line" }],
    ["lines that look like headers", { "src/pay.js": "++ b/ghost\n-- a/ghost\ndiff --git a/x b/x\nOnly in a: b\n" }],
    ["an edit in a folder called a", { "a/one.txt": "two\n" }],
    ["a deletion in a folder called a", { "a/one.txt": null }],
    ["a new file in a folder called b", { "b/new.txt": "new\n" }],
    ["a rename from a folder called a to one called b", moved("a/one.txt", "b/one.txt")],
  ])("%s", (_, after, flags = []) => {
    const { base, patch } = diffOf(TREE, after, ...form, ...flags);
    expect(check(patch, { base }).files).toEqual(Object.keys(after).sort());
  });

  test("a copy touches only its target", () => {
    const { patch } = diffOf(TREE, { "src/rates.js": TREE["billing/rates.js"] }, "-C", "-C", ...form);
    expect(patch).toContain("copy from billing/rates.js");
    expect(check(patch).files).toEqual(["src/rates.js"]);
  });

  test("a mode", () => {
    const base = repositoryWith({ "billing/my run.sh": "" });
    chmodSync(join(base, "billing/my run.sh"), 0o755);
    expect(check(git(base, "diff", ...form)).files).toEqual(["billing/my run.sh"]);
  });
});

describe("other forms", () => {
  test.each<[string, (patch: string) => string]>([
    ["CRLF", (patch) => patch.replaceAll("\n", "\r\n")],
    ["a BOM", (patch) => `\uFEFF${patch}`],
    ["words before it", (patch) => `Here is the fix.\n\n${patch}`],
  ])("a patch with %s, from a file and from standard input", (_, save) => {
    const patch = save(diffOf(TREE, { ...EDIT, ...moved("src/pay.js", "src/paid.js") }).patch);
    const folder = folderWith({ "fix.diff": patch });
    for (const name of ["fix.diff", "-"])
      expect(cli(folder, ["changes", "--patch", name, "--forbid", "billing"], patch)).toMatchObject({
        status: 1,
        json: { files: ["billing/rates.js", "src/paid.js", "src/pay.js"] },
      });
  });

  test("mnemonic prefixes and a reversed diff", () => {
    const base = repositoryWith(TREE, EDIT);
    expect(check(git(base, "-c", "diff.mnemonicPrefix=true", "diff")).files).toEqual(["billing/rates.js"]);
    expect(check(git(base, "diff", "-R")).files).toEqual(["billing/rates.js"]);
  });

  function seriesOf(...commits: Files[]) {
    const base = repositoryWith(TREE);
    for (const files of commits) commit(base, files);
    const patch = git(base, "format-patch", "--stdout", `-${commits.length}`);
    git(base, "reset", "-q", "--hard", `HEAD~${commits.length}`);
    return { base, patch };
  }

  test("a series from format-patch", () => {
    const { base, patch } = seriesOf(EDIT, { "src/pay.js": "// short\n" });
    expect(check(patch, { base }).files).toEqual(["billing/rates.js", "src/pay.js"]);
  });

  test("a series that adds a test and then mends it is judged by its end", () => {
    const { base, patch } = seriesOf({ "pay.test.js": "// to do\n" }, { "pay.test.js": 'import "./src/pay.js";\n' });
    expect(check(patch, { base }).messages).toEqual([]);
  });

  test("a submodule, in git's log form, is seen or refused", () => {
    const base = repositoryWith(TREE, { "src/pay.js": "// short\n" });
    git(base, "add", "-A");
    git(base, "update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},billing/vendor`);
    const patch = git(base, "diff", "--cached", "--submodule=log");
    expect(cli(base, ["changes", "--patch", "-", "--forbid", "billing"], patch).status).not.toBe(0);
  });
});

describe("a patch that git applies to a forbidden file does not pass", () => {
  const hunk = "@@ -1,2 +1,2 @@\n-// rate 0\n+// free\n // rate 1\n";
  const edit = (from: string, to: string) => `--- ${from}\n+++ ${to}\n${hunk}`;
  const decoy = "diff --git a/src/pay.js b/src/pay.js\n";

  test.each([
    ["the prefixes of diff -ru old new", edit("old/billing/rates.js", "new/billing/rates.js")],
    ["one prefix on both sides", edit("a/billing/rates.js", "a/billing/rates.js")],
    ["a new file under another prefix", adding("new/billing/free.js")],
    ["a doubled slash", edit("a/billing//rates.js", "b/billing//rates.js")],
    ["dates after tabs", edit("a/billing/rates.js\t2020-01-01 10:00:00", "b/billing/rates.js\t2020-01-01 10:00:01")],
    ["another file in its first line", decoy + edit("a/billing/rates.js", "b/billing/rates.js")],
    ["a rename that its first line hides", `${decoy}rename from billing/rates.js\nrename to src/rates.js\n`],
    ["the old words for a rename", `${decoy}rename old billing/rates.js\nrename new src/rates.js\n`],
    ["a plain part after a git part", `${decoy}old mode 100644\nnew mode 100755\n\n${adding("b/billing/free.js")}`],
    [
      "a plain part after a rename and a blank line",
      `diff --git a/src/pay.js b/src/x.js\nrename from src/pay.js\nrename to src/x.js\n\n${adding("b/billing/free.js")}`,
    ],
    [
      "a plain part after a deletion and a blank line",
      `diff --git a/billing/.keep b/billing/.keep\ndeleted file mode 100644\n\n--- a/src/pay.js\n+++ b/src/pay.js\n${hunk.replaceAll("rate", "pay")}`,
    ],
    ["an octal escape", adding('"b/\\142illing/free.js"')],
  ])("%s", (_, patch) => {
    const base = repositoryWith({ ...TREE, "billing/.keep": "" });
    const { status } = cli(base, ["changes", "--patch", "-", "--forbid", "billing"], patch);
    git(base, "apply", join(folderWith({ "fix.diff": patch }), "fix.diff"));
    expect(git(base, "status", "--porcelain", "billing")).not.toBe("");
    expect(status).not.toBe(0);
  });
});

describe("paths that leave the tree", () => {
  test.each([
    "b/../out.txt",
    "b/src/../../out.txt",
    "/out.txt",
    "C:/out.txt",
    "b/.git/config",
    "b/src/.GIT/x",
    "b/link/x",
  ])("%s is reported with no --allow", (name) => {
    const base = repositoryWith({ link: { link: folderWith() } });
    expect(check(adding(name), { base }).messages).toMatchObject([
      { ruleId: "allowed-paths", message: expect.stringContaining("outside the work tree") },
    ]);
  });

  test("a way out of an allowed folder is judged by where it ends", () => {
    expect(check(adding("b/src/../billing/x"), { allow: ["src"] })).toMatchObject({
      pass: false,
      files: ["billing/x"],
    });
  });
});

describe("the patched file is judged whole", () => {
  const IMPORT = 'import "../src/pay.js";\n';
  const tree = { ...TREE, "test/pay.test.js": IMPORT + lines("case") };
  const manifest = (fields: object) => ({ "package.json": `${JSON.stringify(fields, null, 2)}\n` });

  test.each<[string, Files, string[]]>([
    ["an import outside the hunk counts", { "test/pay.test.js": `${IMPORT + lines("case")}// more\n` }, []],
    ["a removed import does not", { "test/pay.test.js": lines("case") }, ["test-imports"]],
    ["a new test may import a new file", { "src/new.js": "1;\n", "new.test.js": 'import "./src/new.js";\n' }, []],
    ["a version may change", manifest({ version: "2", "opc-lint": {} }), []],
    ["the config may not", manifest({ version: "1", "opc-lint": { extends: "strict" } }), ["protected-config"]],
  ])("%s, before the patch is applied and after", (_, after, expected) => {
    const { base, patch } = diffOf({ ...tree, ...manifest({ version: "1", "opc-lint": {} }) }, after);
    expect(ruleIds(check(patch, { base }))).toEqual(expected);
    write(base, after);
    expect(ruleIds(check(patch, { base }))).toEqual(expected);
  });

  test.each<[string, Files]>([
    ["the config", manifest({ "opc-lint": { rules: { "forbidden-paths": "off" } } })],
    ["a test", { "test/pay.test.js": lines("case") }],
  ])("a binary patch does not hide a change to %s", (_, after) => {
    const { base, patch } = diffOf({ ...tree, ...manifest({}), ".gitattributes": "* binary\n" }, after, "--binary");
    expect(cli(base, ["changes", "--patch", "-"], patch).status).not.toBe(0);
  });

  test("with no tree to read, a changed package.json may hold the config", () => {
    const { patch } = diffOf(manifest({ version: "1" }), manifest({ version: "2" }));
    expect(ruleIds(check(patch))).toEqual(["protected-config"]);
  });

  test("a patch that does not fit the test file is no pass", () => {
    const { base, patch } = diffOf(tree, { "test/pay.test.js": IMPORT });
    write(base, { "test/pay.test.js": "// other\n" });
    expect(() => check(patch, { base })).toThrow(/does not apply to test\/pay\.test\.js/);
  });
});

describe("a broken patch", () => {
  test.each([
    ["prose", "All done.\n"],
    ["a hunk with no file", "@@ -1 +1 @@\n-a\n+b\n"],
    ["a hunk that is cut short", "--- a/x\n+++ b/x\n@@ -1,5 +1,5 @@\n-a\n+b\n"],
    ["a hunk with no numbers", "--- a/x\n+++ b/x\n@@ ... @@\n-a\n+b\n"],
    ["a merge's combined diff", `${adding("b/x")}diff --cc billing/rates.js\n`],
    ["a file that diff -r only mentions", `${adding("b/x")}Only in b/billing: free.js\n`],
    ["an agent's own format", "*** Begin Patch\n*** Add File: x\n+text\n*** End Patch\n"],
  ])("%s is refused by name", (_, patch) => {
    expect(cli(folderWith({ "fix.diff": patch }), ["changes", "--patch", "fix.diff"])).toMatchObject({
      status: 2,
      json: { error: { code: "unreadable", message: expect.stringMatching(/^fix\.diff is not a unified diff: ./) } },
    });
  });

  test("an empty one is no change", () => {
    expect(ruleIds(check("\n"))).toEqual(["change-exists"]);
  });
});

test("a patch with CR line ends is read", () => {
  const patch = ["--- /dev/null", "+++ b/a.ts", "@@ -0,0 +1 @@", "+a", ""].join("\r");
  expect(new Linter().changes({ patch }).files).toEqual(["a.ts"]);
});
