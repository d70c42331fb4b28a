import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fixLoop } from "../examples/fix-loop/loop.js";
import { ENV, folderWith, git, repositoryWith, ROOT, write, type Files } from "./support/project.js";

const MAIN = join(ROOT, "examples/fix-loop/main.js");
const adder = (body: string) => ({ "src/add.cjs": `module.exports = (a, b) => ${body};\n` });
const gate = { allow: ["src"], forbid: ["billing"], command: [process.execPath, "check.cjs"] };

/** Every byte of a repository, those in .git included. */
const contents = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .sort()
    .map((path) => [path, statSync(join(folder, path)).isFile() && readFileSync(join(folder, path), "base64")]);

/** A repository with a bug and unsaved work, and a check that the loop left no trace. */
function setUp() {
  const repository = repositoryWith(
    {
      ...adder("a - b"),
      "billing/rates.txt": "1\n",
      "check.cjs": 'require("node:assert").equal(require("./src/add.cjs")(2, 3), 5, "2 + 3 must be 5");\n',
    },
    { "notes.txt": "unsaved\n", "billing/rates.txt": "2\n" },
  );
  const [before, temporary] = [contents(repository), folderWith()];
  const expectUntouched = () => expect(contents(repository)).toEqual(before);
  const expectNoTrace = () => {
    expectUntouched();
    expect(readdirSync(temporary)).toEqual([]);
  };
  vi.stubEnv("TMPDIR", temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  return { repository, expectUntouched, expectNoTrace, env: { ...ENV, TMPDIR: temporary } };
}

/** Each step is the files to change in the agent's clone, or the text to answer with. */
const scripted = (...steps: (Files | string)[]) =>
  vi.fn(({ round, folder }: { round: number; folder: string; rejection: string | null }) => {
    const step = steps[round - 1]!;
    if (typeof step === "string") return step;
    write(folder, step);
    git(folder, "add", "-A");
    return git(folder, "diff", "--cached");
  });

describe("the fix loop", () => {
  test("feeds back a forbidden file, then a failing test, and returns the patch that passes", async () => {
    const { repository, expectNoTrace } = setUp();
    const agent = scripted({ "billing/rates.txt": "0\n" }, adder("a * b"), adder("a + b"));
    const { patch, rejections } = await fixLoop({ repository, agent, ...gate });
    expect(rejections).toEqual([
      expect.stringContaining("billing/rates.txt is forbidden"),
      expect.stringContaining("2 + 3 must be 5"),
    ]);
    expect(agent.mock.calls.map(([{ rejection }]) => rejection)).toEqual([null, ...rejections]);
    expect(patch).toContain("+module.exports = (a, b) => a + b;");
    expectNoTrace();
  });

  test("gives up after three rounds: prose, no change, and a patch that does not apply", async () => {
    const { repository, expectNoTrace } = setUp();
    const stale = "--- a/src/add.cjs\n+++ b/src/add.cjs\n@@ -1 +1 @@\n-other\n+text\n";
    const agent = scripted("I fixed it.", "", stale, adder("a + b"));
    expect(await fixLoop({ repository, agent, ...gate })).toEqual({
      patch: null,
      rejections: ["not a unified diff", "Nothing has changed", "does not apply"].map((s) =>
        expect.stringContaining(s),
      ),
    });
    expectNoTrace();
  });

  test("judges the paths that git wrote, whatever the patch seemed to name", async () => {
    const { repository } = setUp();
    const agent = scripted("--- /dev/null\n+++ src/billing/new.txt\n@@ -0,0 +1 @@\n+0\n", adder("a + b"));
    const { rejections } = await fixLoop({ repository, agent, ...gate });
    expect(rejections).toEqual([expect.stringContaining(" billing/new.txt is forbidden")]);
  });

  test("tests the patch alone, and not what else the agent did to its clone", async () => {
    const { repository, expectNoTrace } = setUp();
    const agent = ({ folder }: { folder: string }) => {
      write(folder, { "check.cjs": "", ...adder("0") });
      return git(folder, "diff", "src");
    };
    expect((await fixLoop({ repository, agent, ...gate })).patch).toBeNull();
    expectNoTrace();
  });

  test.each([
    ["an agent that throws", { agent: () => Promise.reject(new Error("out of tokens")) }, /out of tokens/],
    ["a test command that is missing", { command: ["no-such-test-runner"] }, /was not found/],
    ["no test command", { command: [] }, /needs a test command/],
  ])("stops at %s", async (_, options, cause) => {
    const { repository, expectNoTrace } = setUp();
    await expect(fixLoop({ repository, agent: scripted(adder("a + b")), ...gate, ...options })).rejects.toThrow(cause);
    expectNoTrace();
  });
});

describe.skipIf(process.platform === "win32")("the fix loop as a program", () => {
  const FIX = `echo 'module.exports = (a, b) => a + b;' > src/add.cjs; git diff`;
  function agentProgram(script: string) {
    const path = join(folderWith({ agent: `#!/bin/sh\n${script}\n` }), "agent");
    chmodSync(path, 0o755);
    return path;
  }

  test("prints a patch that git applies, even with the variables of a git hook", () => {
    const agent = agentProgram(`if grep -q forbidden; then ${FIX}; else echo 0 > billing/rates.txt; git diff; fi`);
    const { repository, expectNoTrace, env } = setUp();
    const hook = { GIT_DIR: join(repository, ".git"), GIT_INDEX_FILE: join(repository, ".git/index") };
    const args = [MAIN, "--agent", agent, "--forbid", "billing", "--", ...gate.command];
    const run = spawnSync(process.execPath, args, { cwd: repository, env: { ...env, ...hook }, encoding: "utf8" });
    expect(run).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Round 1: [^]*is forbidden/) });
    expectNoTrace();
    expect(spawnSync("git", ["apply"], { cwd: repository, env, input: run.stdout }).status).toBe(0);
  });

  test.each([
    ["SIGINT", "agent"],
    ["SIGINT", "tests"],
    ["SIGTERM", "tests"],
  ] as const)("leaves the repository alone on %s during the %s", async (signal, stage) => {
    const started = join(folderWith(), "started");
    const wait = `touch '${started}'; exec sleep 100`;
    const agent = agentProgram(stage === "agent" ? wait : FIX);
    const { repository, expectUntouched, expectNoTrace, env } = setUp();
    const args = [MAIN, "--agent", agent, "--", "sh", "-c", wait];
    const loop = spawn(process.execPath, args, { cwd: repository, env, detached: true, stdio: "ignore" });
    const ended = once(loop, "exit");
    await expect.poll(() => existsSync(started), { timeout: 60_000 }).toBe(true);
    // A terminal signals the whole process group.
    process.kill(-loop.pid!, signal);
    expect((await ended)[0]).not.toBe(0);
    (signal === "SIGINT" ? expectNoTrace : expectUntouched)();
  });
});
