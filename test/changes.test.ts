import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { Linter, type ChangesOptions } from "opc-lint";
import { describe, expect, test } from "vitest";
import { cli, commit, folderWith, git, repositoryWith, ruleIds, write, type Files } from "./support/project.js";

const TREE = { "src/pay.js": "export const pay = 1;\n", "billing/rates.js": "export const rate = 1;\n" };
const EDIT = { "src/pay.js": "export const pay = 2;\n" };
const TRESPASS = { "billing/rates.js": "export const rate = 0;\n" };
const isWindows = process.platform === "win32";

const changes = (base: string, options: ChangesOptions = {}) => new Linter().changes({ base, ...options });
const faults = ({ messages }: { messages: { ruleId: string; path: string | null }[] }) =>
  messages.map(({ ruleId, path }) => `${ruleId} ${path}`);

describe("what git says has changed", () => {
  test("is the committed, staged, unstaged and untracked files, sorted, and no ignored one", () => {
    const folder = repositoryWith({ ...TREE, ".gitignore": "*.log\n" });
    commit(folder, { "z.txt": "" });
    write(folder, { "staged.txt": "" });
    git(folder, "add", "staged.txt");
    write(folder, { ...EDIT, "new/deep/file.txt": "", "run.log": "" });
    expect(changes(folder, { since: "HEAD~1" }).files).toEqual([
      "new/deep/file.txt",
      "src/pay.js",
      "staged.txt",
      "z.txt",
    ]);
  });

  test.each([
    ["out of", "billing/rates.js", "src/rates.js", "billing/rates.js"],
    ["into", "src/pay.js", "billing/pay.js", "billing/pay.js"],
  ])("includes both paths of a rename %s a forbidden folder", (_, from, to, offender) => {
    const folder = repositoryWith(TREE);
    git(folder, "mv", from, to);
    const result = changes(folder, { forbid: ["billing"] });
    expect(result.files).toEqual([from, to].sort());
    expect(faults(result)).toEqual([`forbidden-paths ${offender}`]);
  });

  test.each<[string, (folder: string) => unknown]>([
    ["a deletion", (folder) => write(folder, { "billing/rates.js": null })],
    ["a file taken out of the index", (folder) => git(folder, "rm", "--cached", "billing/rates.js")],
    [
      "an edit that is staged and then undone",
      (folder) => [write(folder, TRESPASS), git(folder, "add", "-A"), write(folder, TREE)],
    ],
    ["a staged mode", (folder) => git(folder, "update-index", "--chmod=+x", "billing/rates.js")],
    [
      "an edit marked assume-unchanged",
      (folder) => [git(folder, "update-index", "--assume-unchanged", "billing/rates.js"), write(folder, TRESPASS)],
    ],
    [
      "an edit marked skip-worktree",
      (folder) => [git(folder, "update-index", "--skip-worktree", "billing/rates.js"), write(folder, TRESPASS)],
    ],
  ])("includes %s", (_, act) => {
    const folder = repositoryWith(TREE);
    act(folder);
    expect(changes(folder).files).toEqual(["billing/rates.js"]);
  });

  test("leaves out the files that a sparse checkout omits", () => {
    const folder = repositoryWith(TREE);
    git(folder, "sparse-checkout", "set", "src");
    write(folder, EDIT);
    expect(changes(folder).files).toEqual(["src/pay.js"]);
  });

  test.skipIf(isWindows)("includes a mode, and a file that became a link", () => {
    const folder = repositoryWith(TREE, { "src/pay.js": null });
    chmodSync(join(folder, "billing/rates.js"), 0o755);
    write(folder, { "src/pay.js": { link: "../billing/rates.js" } });
    expect(changes(folder).files).toEqual(["billing/rates.js", "src/pay.js"]);
  });

  test.skipIf(isWindows).each(["tracked", "untracked"])("keeps odd names whole when they are %s", (kind) => {
    const names = [
      "a b",
      "tab\there",
      "line\nbreak",
      'quo"te',
      "back\\slash",
      "退款",
      "🙂",
      "--output=x",
      "[id]",
      "*",
      ".dot",
    ];
    const paths = names.map((name) => `db/${name}.sql`).sort();
    const files = (text: string) => Object.fromEntries(paths.map((path) => [path, text]));
    const folder = repositoryWith(kind === "tracked" ? files("1") : TREE, files("2"));
    const { json } = cli(folder, ["changes", "--forbid", "**/*.sql"]);
    expect(json.files).toEqual(paths);
    expect(faults(json)).toEqual(paths.map((path) => `forbidden-paths ${path}`));
  });

  test("is every file before the first commit", () => {
    const folder = folderWith(TREE);
    git(folder, "init", "-q");
    git(folder, "add", "src");
    expect(changes(folder).files).toEqual(["billing/rates.js", "src/pay.js"]);
  });

  test("leaves out what others added to the branch since", () => {
    const folder = repositoryWith(TREE);
    git(folder, "branch", "work");
    commit(folder, TRESPASS);
    git(folder, "checkout", "-q", "work");
    commit(folder, EDIT);
    expect(changes(folder, { since: "main", forbid: ["billing"] })).toMatchObject({
      pass: true,
      files: ["src/pay.js"],
    });
  });

  test("is not cut short by a tag with the name of the branch", () => {
    const folder = repositoryWith(TREE);
    git(folder, "checkout", "-qb", "work");
    commit(folder, TRESPASS);
    git(folder, "tag", "main");
    write(folder, EDIT);
    expect(cli(folder, ["changes", "--since", "main", "--forbid", "billing"]).status).not.toBe(0);
  });

  test("is not cut short by a replaced commit", () => {
    const folder = repositoryWith(TREE);
    const start = git(folder, "rev-parse", "HEAD").trim();
    commit(folder, TRESPASS);
    git(folder, "replace", start, git(folder, "commit-tree", "-m", "stand-in", "HEAD^{tree}").trim());
    write(folder, EDIT);
    expect(changes(folder, { since: start }).files).toEqual(["billing/rates.js", "src/pay.js"]);
  });

  test("is the whole tree from a folder below the root, whatever git is set to show", () => {
    const folder = repositoryWith(TREE, { ...TRESPASS, "top.txt": "" });
    git(folder, "config", "diff.relative", "true");
    git(folder, "config", "status.showUntrackedFiles", "no");
    expect(cli(join(folder, "src"), ["changes"]).json.files).toEqual(["billing/rates.js", "top.txt"]);
  });

  test("does not pass when it is nothing, and names --since", () => {
    expect(changes(repositoryWith(TREE)).messages).toMatchObject([
      { ruleId: "change-exists", path: null, hint: expect.stringContaining("--since") },
    ]);
  });
});

describe("--allow and --forbid", () => {
  test.each([
    ["src/pay", "src/pay/x.ts", true],
    ["src/pay", "src/payroll.ts", false],
    ["./src/pay/", "src/pay/deep/.env", true],
    ["src/pay.ts", "src/pay.tsx", false],
    ["**/*.sql", ".hidden/.seed.sql", true],
    ["*.sql", "db/seed.sql", false],
    ["src/{a,b}/**", "src/b/x.ts", true],
    ["app/(shop)/[id]", "app/(shop)/[id]/page.tsx", true],
    ["caf\u00e9", "cafe\u0301/menu.txt", true],
  ])("%s covers %s: %s", (entry, path, covers) => {
    const folder = repositoryWith({}, { [path]: "" });
    expect(changes(folder, { allow: [entry] }).pass).toBe(covers);
    expect(changes(folder, { forbid: [entry] }).pass).toBe(!covers);
  });

  test("--allow replaces the config's paths, --forbid adds to them and beats --allow", () => {
    const config =
      "rules: { allowed-paths: [error, { paths: [docs] }], forbidden-paths: [error, { paths: [billing] }] }";
    const folder = repositoryWith({ ...TREE, ".opc-lintrc": config }, { ...EDIT, ...TRESPASS, "docs/a.md": "" });
    expect(faults(cli(folder, ["changes", "--allow", "src", "--allow", "billing", "--forbid", "src"]).json)).toEqual([
      "forbidden-paths billing/rates.js",
      "allowed-paths docs/a.md",
      "forbidden-paths src/pay.js",
    ]);
  });

  test.each<[string, (folder: string) => string[]]>([
    ["an empty --allow, as an unset variable gives it", () => ["--allow", ""]],
    ["an absolute --forbid", (folder) => ["--forbid", join(folder, "billing")]],
    ["a --forbid that starts with ..", () => ["--forbid", "../billing"]],
    ["a --forbid with a doubled slash", () => ["--forbid", "billing//rates.js"]],
    ["a negated --forbid", () => ["--forbid", "!src/**"]],
    ["a negated --allow", () => ["--allow", "**", "--allow", "!billing/**"]],
  ])("%s is honoured or refused, and never dropped", (_, args) => {
    const folder = repositoryWith(TREE, TRESPASS);
    expect(cli(join(folder, "src"), ["changes", ...args(folder)]).status).not.toBe(0);
  });

  test("an override for one folder does not cover the tree when the gate runs in that folder", () => {
    const config = "overrides: [{ files: ['src/**'], rules: { forbidden-paths: off } }]";
    const folder = repositoryWith({ ...TREE, ".opc-lintrc": config }, { ...EDIT, ...TRESPASS });
    for (const cwd of [folder, join(folder, "src")])
      expect(faults(cli(cwd, ["changes", "--forbid", "**/*.js"]).json)).toEqual(["forbidden-paths billing/rates.js"]);
  });
});

describe("protected-config", () => {
  const OFF = "rules: { protected-config: off }\n";
  const manifest = (fields: object) => ({ "package.json": JSON.stringify({ name: "shop", ...fields }, null, 2) });
  const STRICT = manifest({ "opc-lint": { extends: "strict" } });

  test.each<[string, Files, Files, string]>([
    ["added, turning the rule off", {}, { ".opc-lintrc.yaml": OFF }, ".opc-lintrc.yaml"],
    [
      "added, turning it off in an override",
      {},
      { ".opc-lintrc": "overrides: [{ files: ['**'], rules: { protected-config: off } }]" },
      ".opc-lintrc",
    ],
    ["altered", { "opc-lint.config.yml": "extends: strict" }, { "opc-lint.config.yml": OFF }, "opc-lint.config.yml"],
    ["removed", { ".opc-lintrc.json": "{}" }, { ".opc-lintrc.json": null }, ".opc-lintrc.json"],
    ["added below the root", {}, { "src/.opc-lintrc": OFF }, "src/.opc-lintrc"],
    ["ignored by git", { ".gitignore": ".opc-lintrc\n" }, { ".opc-lintrc": OFF }, ".opc-lintrc"],
    ["behind a link", { "gate.yaml": "{}", ".opc-lintrc": { link: "gate.yaml" } }, { "gate.yaml": OFF }, "gate.yaml"],
    ["added to package.json", manifest({}), STRICT, "package.json"],
    ["taken out of package.json", STRICT, manifest({}), "package.json"],
    ["deleted with package.json", STRICT, { "package.json": null }, "package.json"],
  ])("reports a config that is %s", (_, before, after, path) => {
    expect(faults(cli(repositoryWith(before, after), ["changes"]).json)).toEqual([`protected-config ${path}`]);
  });

  test("reports a key of package.json that is changed only in the index", () => {
    const folder = repositoryWith(STRICT, manifest({}));
    git(folder, "add", "-A");
    write(folder, STRICT);
    expect(ruleIds(changes(folder))).toEqual(["protected-config"]);
  });

  test("reports a package.json whose key changes behind a link", () => {
    const linked = { "meta.json": STRICT["package.json"], "package.json": { link: "meta.json" } };
    expect(ruleIds(cli(repositoryWith(linked, { "meta.json": "{}" }), ["changes"]).json)).toEqual(["protected-config"]);
  });

  test("reports the file that --config names", () => {
    const folder = repositoryWith({ "ci/gate.yaml": "{}" }, { "ci/gate.yaml": OFF });
    expect(faults(cli(folder, ["changes", "--config", "ci/gate.yaml"]).json)).toEqual([
      "protected-config ci/gate.yaml",
    ]);
  });

  test("lets the rest of package.json change", () => {
    const folder = repositoryWith(STRICT, manifest({ version: "2.0.0", "opc-lint": { extends: "strict" } }));
    expect(changes(folder).pass).toBe(true);
  });

  test("yields to --rule", () => {
    const folder = repositoryWith({}, { ".opc-lintrc": "{}" });
    expect(cli(folder, ["changes", "--rule", "protected-config=off"]).status).toBe(0);
  });
});

describe("bad input", () => {
  test.each([
    [["--since", "mian"], "git", /"mian" is no commit/],
    [["--since", ""], "git", /"" is no commit/],
    [["--since", "HEAD", "--patch", "-"], "usage", /--since or --patch/],
    [["--patch", "gone.diff"], "not-found", /gone\.diff/],
    [["--allow", "src", "billing"], "usage", /unexpected argument "billing"/],
    [["--"], "usage", /no test command/],
  ])("%j names its cause", (args, code, cause) => {
    expect(cli(repositoryWith(TREE, EDIT), ["changes", ...args])).toMatchObject({
      status: 2,
      stderr: "",
      json: { error: { code, message: expect.stringMatching(cause) } },
    });
  });

  test("a ref is never taken for an option", () => {
    const folder = repositoryWith(TREE, EDIT);
    expect(() => changes(folder, { since: "--output=written" })).toThrow(/is no commit/);
    expect(existsSync(join(folder, "written"))).toBe(false);
  });

  test("no repository, no git and a broken index each say so", () => {
    expect(() => changes(folderWith(TREE))).toThrow(/no git work tree/);
    expect(cli(repositoryWith(TREE), ["changes"], "", { PATH: "" }).json.error.message).toMatch(/git is not installed/);
    expect(() => changes(repositoryWith(TREE, { ".git/index": "broken" }))).toThrow(/index/);
  });
});
