import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { documentKind } from "../src/adapters/documents.js";
import { CRITERIA_EXAMPLE } from "../src/prompt/examples.js";
import { cli, ENV, folderWith, repositoryWith, ROOT } from "./support/project.js";

const read = (...path) => readFileSync(join(...path), "utf8");
const { inputs, runs } = parse(read(ROOT, "action.yml"));
const VAGUE = read(ROOT, "fixtures/demo/criteria.md");

/** Runs the action's last step as a runner does. */
function action(cwd, given = {}) {
  const { env, run } = runs.steps.at(-1);
  const mapped = Object.entries(env).map(([name, expression]) => {
    const [, input] = /^\$\{\{ inputs\.(\w+) \}\}$/.exec(expression);
    return [name, given[input] ?? inputs[input].default];
  });
  const out = folderWith();
  const files = { GITHUB_STEP_SUMMARY: join(out, "summary"), GITHUB_OUTPUT: join(out, "output") };
  const { status, stdout } = spawnSync(run, {
    shell: true,
    cwd,
    env: { ...ENV, ...Object.fromEntries(mapped), ...files, GITHUB_ACTION_PATH: ROOT },
    encoding: "utf8",
  });
  return { status, stdout, summary: read(out, "summary"), output: read(out, "output") };
}

test("no input becomes script text", () => {
  for (const { run } of runs.steps) expect(run).not.toContain("${{");
});

test("with no input, it lints the repository's criteria", () => {
  expect(action(folderWith({ "docs/criteria.md": CRITERIA_EXAMPLE }))).toMatchObject({
    status: 0,
    output: "verdict=PASS\n",
    summary: expect.stringContaining("## opc-lint: PASS"),
  });
});

test("a round gives the annotations of the command line, and the verdict table", () => {
  const cwd = join(ROOT, "fixtures/demo");
  const run = action(cwd, { command: "report", paths: "reviews\n", args: "--base\r\n.\r\n" });
  const expected = cli(cwd, ["report", "reviews", "--base", ".", "--format", "github"]);
  expect(run).toMatchObject({ status: 1, stdout: expected.stdout, output: "verdict=FAIL\n" });
  const rows = run.summary.replace(/<\/t[dh]>/g, " ").replace(/<[^>]+>/g, "");
  expect(rows).toContain("reviewer critical warning suggestion stated");
  expect(rows).toContain("security 1 0 0 changes");
  expect(rows).toContain("idempotency key");
});

test("hostile file names stay names, in the command, the annotations and the summary", () => {
  const names = [
    "$(touch ran).md",
    "`touch ran`.md",
    'a"; touch ran; ".md',
    "--plugin=x.md",
    " a b*.md",
    "a,b::c%0A.md",
    "<img src=x>|[a](b) @me.md",
  ];
  const cwd = folderWith(
    Object.fromEntries([...names, "in/x\n\n::stop-commands::x\n# y.criteria.md"].map((name) => [name, VAGUE])),
  );
  const { status, stdout, summary } = action(cwd, { paths: [...names, "in"].join("\n") });
  expect(status).toBe(1);
  expect(existsSync(join(cwd, "ran"))).toBe(false);
  const files = stdout
    .trimEnd()
    .split("\n")
    .map((line) => decodeURIComponent(/^::(?:error|warning) file=([^,]+),/.exec(line)[1]));
  expect(new Set(files).size).toBe(names.length + 1);
  expect(files).toEqual(expect.arrayContaining(names));
  expect(
    unified()
      .use(remarkParse)
      .parse(summary)
      .children.map(({ type }) => type),
  ).toEqual(["heading", "html", "html"]);
  expect(new Set(summary.match(/(?<=<)\w+/g))).toEqual(new Set(["p", "code", "table", "tr", "th", "td"]));
  expect(summary).toContain("<code>&#60;img src=x&#62;|[a](b) @me.md:");
});

test("changes runs a test command, whose output gives the runner no command", () => {
  const cwd = repositoryWith({ "a.txt": "a" }, { "a.txt": "b" });
  const args = ["--allow=a.txt", "--", process.execPath, "-e", "console.log('::stop-commands::x'); process.exit(1)"];
  const { status, stdout } = action(cwd, { command: "changes", args: args.join("\n") });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^::error [^\n]*title=tests-pass::[^\n]+\n$/);
});

test.each([
  [{ paths: "missing.md" }, "missing.md does not exist"],
  [{ command: "init" }, "command must be one of"],
  [{ command: "changes", paths: "src" }, "changes takes no paths"],
  [{ args: "--help" }, "printed no result"],
])("%j is an error, and never a pass", (given, cause) => {
  expect(action(folderWith(), given)).toEqual({
    status: 2,
    stdout: expect.stringMatching(`^::error .*${cause}`),
    summary: expect.stringContaining(cause),
    output: "verdict=ERROR\n",
  });
});

test.each(
  `criteria.md a/acceptance-criteria.md a/b.criteria.md review.criteria.md my-criteria.md specs/spec.md a/specs/b/c/requirements.md
  spec.md myspecs/spec.md eval.md a/eval-b.md reviews/a.md review-1.md code-review.md preview.md README.md`.split(
    /\s+/,
  ),
)("the pre-commit hooks take %s for what the agent hook does", (path) => {
  const ids = parse(read(ROOT, ".pre-commit-hooks.yaml"))
    .filter(({ files, exclude = "^$" }) => new RegExp(files).test(path) && !new RegExp(exclude).test(path))
    .map(({ id }) => id);
  expect(ids).toEqual(
    { criteria: ["opc-lint-criteria"], review: ["opc-lint-verify"] }[documentKind(`/${path}`, {})] ?? [],
  );
});
