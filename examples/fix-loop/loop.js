import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { format, Linter, LintError, loadConfig } from "opc-lint";

const MAX_ROUNDS = 3;

/** A clone, since `git worktree` would write to the user's repository and leave an entry there after a crash. */
async function inScratchClone(repository, use) {
  const folder = mkdtempSync(join(tmpdir(), "fix-loop-"));
  try {
    execFileSync("git", ["clone", "--quiet", "--no-hardlinks", "--", resolve(repository), folder], { stdio: "pipe" });
    execFileSync("git", ["remote", "remove", "origin"], { cwd: folder, stdio: "pipe" });
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Why the patch is rejected, in words for the agent; null if it passes. */
function judge(patch, base, { allow, forbid, command, timeout }) {
  // The config is read before the patch can alter it.
  const linter = new Linter(loadConfig({ cwd: base }));
  try {
    const proposed = linter.changes({ base, patch, allow, forbid });
    if (!proposed.pass) return format(proposed, "agent");
  } catch (error) {
    if (error instanceof LintError && error.code === "unreadable") return `${error.message}\n`;
    throw error;
  }
  // With --index, a new file that git ignores is part of the change too.
  const applied = spawnSync("git", ["apply", "--index"], { cwd: base, input: patch, encoding: "utf8" });
  if (applied.status !== 0) return `The patch does not apply:\n${applied.stderr}`;
  // This checks the paths again, now as git wrote them, before it runs the tests.
  const tested = linter.changes({ base, allow, forbid, command, timeout });
  return tested.pass ? null : format(tested, "agent");
}

/**
 * Asks `agent({ round, rejection, folder })` for a patch against the repository's HEAD until one passes the gate.
 * Resolves to that patch, or to null after the last round, with each rejection. Applying it is left to the caller.
 */
export async function fixLoop({ repository, agent, ...gate }) {
  if (!gate.command?.length) throw new Error("the loop needs a test command");
  const rejections = [];
  for (let round = 1; round <= MAX_ROUNDS; round += 1) {
    // The agent gets a clone of its own, so that nothing but its patch reaches the tests.
    const rejection = rejections.at(-1) ?? null;
    const patch = await inScratchClone(repository, (folder) => agent({ round, rejection, folder }));
    const fault = await inScratchClone(repository, (folder) => judge(patch ?? "", folder, gate));
    if (fault === null) return { patch, rejections };
    rejections.push(fault);
  }
  return { patch: null, rejections };
}
