import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CRITERIA_EXAMPLE as SOUND, reviewExample } from "../src/prompt/examples.js";
import { BIN, cli, folderWith, git, repositoryWith } from "./support/project.js";

const sound = (...names: string[]) => Object.fromEntries(names.map((name) => [name, SOUND]));
const linted = (cwd: string, args: string[], input = "") =>
  cli(cwd, args, input).json.documents.map(({ path }: { path: string }) => path);

test("a folder gives criteria by name, at any depth and in hidden folders", () => {
  const taken = [
    ".kiro/specs/a/requirements.md",
    "a/acceptance-criteria.md",
    "a/b.criteria.md",
    "criteria.md",
    "specs/spec.md",
  ];
  const folder = repositoryWith(
    sound(...taken),
    sound("spec.md", "README.md", "a/node_modules/x/criteria.md", ".git/criteria.md"),
  );
  expect(linted(folder, ["."])).toEqual(taken);
});

test("a specs folder counts from inside it, but not from above the work tree", () => {
  const shop = join(folderWith(sound("specs/shop/requirements.md", "specs/shop/specs/a/spec.md")), "specs/shop");
  git(shop, "init", "-q");
  expect(linted(shop, ["."])).toEqual(["specs/a/spec.md"]);
  expect(linted(join(shop, "specs/a"), ["."])).toEqual(["spec.md"]);
});

test.each(["verify", "report"])("%s takes each Markdown file directly in a folder, ignored or not", (command) => {
  const review = reviewExample("security");
  const folder = folderWith({
    ".opc-lintrc": "ignores: [r]",
    "r/b.md": review,
    "r/a.MD": review,
    "r/c.txt": review,
    "r/old/d.md": review,
  });
  expect(linted(folder, [command, "r", "--no-base"])).toEqual(["r/a.MD", "r/b.md"]);
});

test("paths keep their order, and a glob's files go by name", () => {
  const folder = folderWith(sound("z.md", "p/b.md", "p/.h/a.md", "p/node_modules/c.md"));
  expect(linted(folder, ["z.md", "p/**/*.md"])).toEqual(["z.md", "p/.h/a.md", "p/b.md"]);
});

test("a path that exists is no glob", () => {
  expect(linted(folderWith(sound("[ab].md", "a.md")), ["[ab].md"])).toEqual(["[ab].md"]);
});

test("a file counts once under any spelling, and is shown from the current folder", () => {
  const folder = folderWith({ ...sound("d/a.md"), "link.md": { link: "d/a.md" } });
  expect(linted(folder, [join(folder, "d/a.md"), "./d/../d/a.md", "link.md", "d/*.md"])).toEqual(["d/a.md"]);
});

test("standard input is named as a file would be", () => {
  const folder = folderWith();
  expect(linted(folder, ["-", "-"], SOUND)).toEqual(["stdin.md"]);
  expect(linted(folder, ["-", "--stdin-name", `${folder}/d/./a.md`], SOUND)).toEqual(["d/a.md"]);
});

test.each([
  ["gone.md", "gone.md does not exist"],
  ["", "an empty path does not exist"],
  ["*.txt", "*.txt matches no file"],
  ["docs", "docs holds no criteria file"],
  ["dead.md", "dead.md does not exist"],
])("%j is not found, even beside a file that is", (path, message) => {
  const { status, json } = cli(folderWith({ ...sound("a.md", "docs/b.md"), "dead.md": { link: "gone.md" } }), [
    "a.md",
    path,
  ]);
  expect([status, json.error]).toEqual([2, { code: "not-found", message: expect.stringContaining(message) }]);
});

test("a link back up the tree ends a search, and a loop of links is unreadable", () => {
  const folder = folderWith({ ...sound("d/criteria.md"), "d/up": { link: ".." }, a: { link: "b" }, b: { link: "a" } });
  expect(linted(folder, ["d", "d/**/*.md"])).toEqual(["d/criteria.md"]);
  expect(cli(folder, ["a"]).json.error).toEqual({
    code: "unreadable",
    message: "a cannot be read: it is a loop of symbolic links",
  });
});

test("a named pipe with no writer is refused, as a document and as a config", () => {
  const folder = folderWith(sound("a.md"));
  execFileSync("mkfifo", ["pipe.md", ".opc-lintrc"], { cwd: folder });
  expect(cli(folder, ["pipe.md", "--no-config"]).json.error).toMatchObject({
    code: "unreadable",
    message: expect.stringContaining("named pipe"),
  });
  expect(cli(folder, ["a.md"]).json.error.message).toBe(".opc-lintrc cannot be read: it is not a regular file");
});

test("the shell's own pipes are read to their end", () => {
  const script = `"$0" "$1" <(sleep 0.3; cat a.md) --config <(echo "dialect: checklist")`;
  const { stdout } = spawnSync("bash", ["-c", script, process.execPath, BIN], {
    cwd: folderWith(sound("a.md")),
    encoding: "utf8",
  });
  expect(JSON.parse(stdout).documents).toMatchObject([
    { path: expect.stringMatching(/^\/dev\/fd\//), dialect: "checklist" },
  ]);
});
