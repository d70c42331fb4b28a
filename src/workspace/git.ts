import * as childProcess from "node:child_process";
import { join } from "node:path";
import { LintError } from "../errors.js";
import { errorCode, kindOf, MAX_DATA_BYTES } from "./files.js";

interface Outcome {
  ok: boolean;
  output: string;
  problem: string;
}

function run(cwd: string, args: readonly string[]): Outcome {
  // A file-system monitor is a program that the repository's own config would have git run.
  const { status, stdout, stderr, error } = childProcess.spawnSync(
    "git",
    ["-c", "core.fsmonitor=false", "--literal-pathspecs", "--no-optional-locks", "--no-replace-objects", ...args],
    { cwd, encoding: "utf8", maxBuffer: MAX_DATA_BYTES * 4, stdio: ["ignore", "pipe", "pipe"] },
  );
  if (error)
    throw new LintError(
      "git",
      errorCode(error) === "ENOENT"
        ? "git is not installed, or not on the PATH"
        : `git could not run: ${error.message}`,
    );
  return {
    ok: status === 0,
    output: stdout,
    problem:
      stderr
        .trim()
        .split("\n")[0]
        ?.replace(/^fatal: /, "") ?? "",
  };
}

function demand(cwd: string, args: readonly string[]): string {
  const { ok, output, problem } = run(cwd, args);
  if (!ok) throw new LintError("git", `git ${args[0]} failed: ${problem}`);
  return output;
}

const fields = (output: string): string[] => output.split("\0").slice(0, -1);

/** A work tree, compared with one commit. */
export interface Comparison {
  root: string;
  /** Each path that differs, and whether it is gone from the work tree. */
  paths: Map<string, { deleted: boolean }>;
  /** A file as the commit has it. */
  before(path: string): string | undefined;
  /** A file as the index has it. */
  staged(path: string): string | undefined;
  /** Those of the paths that exist and that git ignores. */
  ignored(paths: readonly string[]): string[];
}

/** The commit at which the work left `ref`, so that what others added to a branch since is no part of the change. */
function startingPoint(root: string, ref: string): string {
  const commit = run(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  if (!commit.ok && ref === "HEAD") return demand(root, ["hash-object", "-t", "tree", "--stdin"]).trim();
  if (!commit.ok) throw new LintError("git", `"${ref}" is no commit, branch or tag of this repository`);
  const kinds =
    ref === "HEAD"
      ? ""
      : demand(root, ["for-each-ref", "--format=%(refname)", `refs/heads/${ref}`, `refs/tags/${ref}`]);
  if (kinds.includes(`refs/heads/${ref}\n`) && kinds.includes(`refs/tags/${ref}\n`)) {
    throw new LintError("git", `"${ref}" is both a branch and a tag; write heads/${ref} or tags/${ref}`);
  }
  const base = ref === "HEAD" ? commit : run(root, ["merge-base", commit.output.trim(), "HEAD"]);
  return (base.ok ? base : commit).output.trim();
}

/** The edited files that are marked assume-unchanged or skip-worktree, which `git diff` passes over. */
function hiddenEdits(root: string): string[] {
  const marked = fields(demand(root, ["ls-files", "-v", "--stage", "-z"])).flatMap((entry) => {
    const [, mark, hash = "", path = ""] = /^([a-zS]) 100\d+ (\w+) \d\t(.*)/s.exec(entry) ?? [];
    // A sparse checkout leaves out the files that it marks skip-worktree.
    return mark && (mark === "h" || kindOf(join(root, path))) ? [{ hash, path }] : [];
  });
  return marked
    .filter(({ hash, path }) => run(root, ["hash-object", "--", path]).output.trim() !== hash)
    .map(({ path }) => path);
}

export function compareWith(folder: string, ref: string): Comparison {
  const top = run(folder, ["rev-parse", "--show-toplevel"]);
  if (!top.ok)
    throw new LintError("git", `there is no git work tree here (${top.problem}); run it inside one, or give --patch`);
  const root = top.output.replace(/\n$/, "");
  const commit = startingPoint(root, ref);
  const paths = new Map<string, { deleted: boolean }>();
  // The index is compared too: what is staged and then undone in the work tree would still be committed.
  for (const side of [["--cached"], []]) {
    const listed = fields(
      demand(root, [
        "diff",
        ...side,
        "--name-status",
        "-z",
        "--no-renames",
        "--no-relative",
        "--no-ext-diff",
        "--ignore-submodules=none",
        commit,
        "--",
      ]),
    );
    for (let at = 0; at < listed.length; at += 2) paths.set(listed[at + 1] ?? "", { deleted: listed[at] === "D" });
  }
  for (const path of hiddenEdits(root)) paths.set(path, { deleted: !kindOf(join(root, path)) });
  const blob = (name: string): string | undefined => {
    const { ok, output } = run(root, ["cat-file", "blob", name]);
    return ok ? output : undefined;
  };
  const untracked = (...more: string[]): string[] =>
    fields(demand(root, ["ls-files", "--others", "--exclude-standard", "-z", ...more]));
  for (const path of untracked()) paths.set(path.replace(/\/$/, ""), { deleted: false });
  return {
    root,
    paths,
    before: (path) => blob(`${commit}:${path}`),
    staged: (path) => blob(`:0:${path}`),
    ignored: (candidates) => (candidates.length === 0 ? [] : untracked("--ignored", "--", ...candidates)),
  };
}
