import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "dist/opc-lint.cjs");

/** Path to text or bytes, to `{ link }` for a symbolic link, or to null to delete. */
export type Files = Record<string, string | Buffer | { link: string } | null>;

// A caller's git variables, as in a git hook, would point every command at the caller's repository.
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(?:GIT_|FORCE_COLOR|NO_COLOR|COLUMNS)/.test(name)),
);

export function write(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path);
    else if (typeof content === "object" && "link" in content) symlinkSync(content.link, path);
    else writeFileSync(path, content);
  }
}

/** A temporary folder that goes when the test ends. */
export function folderWith(files: Files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "opc-lint-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  write(folder, files);
  return folder;
}

export const git = (cwd: string, ...args: string[]) =>
  execFileSync(
    "git",
    ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false", ...args],
    { cwd, env: ENV, encoding: "utf8", stdio: "pipe" },
  );

export function commit(folder: string, files: Files = {}) {
  write(folder, files);
  git(folder, "add", "-A");
  git(folder, "commit", "-qm", "commit", "--allow-empty");
}

/** A git repository with the first files committed on `main`, and the second written over them. */
export function repositoryWith(committed: Files, changed: Files = {}) {
  const folder = folderWith();
  git(folder, "init", "-q", "-b", "main");
  commit(folder, committed);
  write(folder, changed);
  return folder;
}

/** Runs the built command. */
export function cli(cwd: string, args: string[], input = "", env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd,
    input,
    env: { ...ENV, ...env },
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

export const ruleIds = (result: { messages: { ruleId: string }[] }) => result.messages.map(({ ruleId }) => ruleId);
