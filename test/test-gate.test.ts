import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Linter } from "opc-lint";
import { describe, expect, onTestFinished, test } from "vitest";
import { BIN, cli, ENV, folderWith, repositoryWith, ROOT, ruleIds, type Files } from "./support/project.js";

const changed = (files: Files = {}) => repositoryWith(files, { "src/pay.js": "export const pay = 1;\n" });
const node = (code: string, ...args: string[]) => [process.execPath, "-e", code, ...args];

describe("reports that Vitest writes", () => {
  const VITEST = [process.execPath, join(ROOT, "node_modules/vitest/vitest.mjs"), "run", "--globals", "--maxWorkers=1"];
  const PASSES = 'test("charges once", () => expect(1).toBe(1));';

  function gate(code: string) {
    const folder = changed({ "pay.test.js": code, ".gitignore": "node_modules\njunit.xml\n" });
    const command = [...VITEST, "--reporter=junit", "--outputFile=junit.xml"];
    return cli(folder, ["changes", "--junit", "junit.xml", "--", ...command]);
  }

  test("an unhandled rejection fails by the exit status, even where the report leaves it out", () => {
    const { json } = gate(
      'test("leaks", async () => { Promise.reject(new Error()); await new Promise(setImmediate); });',
    );
    expect(json.messages.at(-1).message).toMatch(/failed with exit status 1/);
  });

  test.each([
    ["a pass beside a skipped test", `${PASSES} test.skip("later", () => {});`, null],
    ["a pass that prints markup", `test("logs", () => console.log("]]><failure message='x'/>"));`, null],
    [
      "a failure",
      `${PASSES} describe("refunds", () => test("<all> & 退款", () => { expect.soft(1).toBe(2); expect(3).toBe(4); }));`,
      /^1 test failed: pay\.test\.js › refunds > <all> & 退款 \(expected 1 to be 2/,
    ],
    ["a failure in colour", 'test("red", () => { throw new Error("\\x1b[31mno\\x00"); });', /^1 test failed: .*red/],
    ["only skipped tests", 'test.skip("later", () => {}); test.todo("some day");', /no test that ran/],
    ["a file that does not load", 'import "./gone.js";', /failed: pay\.test\.js/],
    ["a hook that throws", `afterAll(() => { throw new Error("no database"); }); ${PASSES}`, /no database/],
  ])("%s", (_, code, fault) => {
    const { status, json } = gate(code);
    expect(status).toBe(fault ? 1 : 0);
    expect(json.messages.filter(({ path }: { path: string }) => path === "junit.xml")).toMatchObject(
      fault ? [{ ruleId: "tests-pass", message: expect.stringMatching(fault) }] : [],
    );
  });
});

describe("the shapes of other producers", () => {
  const gate = (...texts: string[]) =>
    new Linter().changes({ base: changed(), junit: texts.map((text, at) => ({ path: `${at}.xml`, text })) });
  const suite = (inside: string) => `<testsuite failures="0"><testcase name="pays">${inside}</testcase></testsuite>`;

  test.each([
    ["an error that the totals leave out", suite("<error/>"), false],
    ["a skipped case that also failed", suite("<skipped/><failure/>"), false],
    ["totals with no case", '<testsuites tests="9" failures="0"/>', false],
    ["an error of the suite itself", '<testsuite><testcase name="a"/><error/></testsuite>', false],
    ["a failure in a nested suite", `<testsuites><testsuite>${suite("<failure/>")}</testsuite></testsuites>`, false],
    ["a flaky case that passed in the end", suite("<flakyFailure/>"), true],
    ["a failure that is only quoted", suite("<!-- <failure/> --><system-out><![CDATA[<error/>]]></system-out>"), true],
    ["a BOM and a declaration", `\uFEFF<?xml version="1.0"?>\r\n${suite("")}`, true],
  ])("%s", (_, text, pass) => {
    expect(gate(text).pass).toBe(pass);
  });

  test("each report must pass", () => {
    expect(gate(suite(""), suite("<failure/>")).messages).toMatchObject([{ path: "1.xml" }]);
  });

  test.each([
    ["empty", ""],
    ["cut short", '<testsuite><testcase name="a"/>'],
    ["HTML", "<html></html>"],
    ["two reports in one", suite("") + suite("<failure/>")],
    ["built of entities", `<!DOCTYPE x [<!ENTITY e "<failure/>">]>${suite("&e;")}`],
  ])("a file that is %s is refused by name", (_, text) => {
    expect(() => gate(text)).toThrow(/^0\.xml is not JUnit XML: ./);
  });
});

describe("the test command", () => {
  test("gets its arguments with no shell between, and keeps its output out of the result", () => {
    const folder = changed();
    const code = 'console.log("out"); console.error("err"); fs.writeFileSync("args", process.argv.slice(1).join("|"))';
    const run = cli(folder, ["changes", "--", ...node(code, "$HOME", "a; b", "*", "--", "--allow")]);
    expect(run).toMatchObject({ status: 0, stderr: "", json: { pass: true } });
    expect(readFileSync(join(folder, "args"), "utf8")).toBe("$HOME|a; b|*|--|--allow");
  });

  test("fails with the end of a long log, without its colours", () => {
    const code = 'console.log("noise\\n".repeat(1e5) + "\\x1b[31mthe end\\x1b[0m"); process.exitCode = 3';
    const [{ message }] = cli(changed(), ["changes", "--", ...node(code)]).json.messages;
    expect(message).toMatch(/exit status 3:\n[^]*noise\nthe end$/);
    expect(message.length).toBeLessThan(5000);
  });

  test("fails when a signal ends it, though it wrote no report", () => {
    const { json } = cli(changed(), [
      "changes",
      "--junit",
      "a.xml",
      "--",
      ...node('process.kill(process.pid, "SIGKILL")'),
    ]);
    expect(json.messages).toMatchObject([{ message: expect.stringContaining("ended by SIGKILL") }]);
  });

  test("does not run when another rule fails", () => {
    const folder = changed();
    const { json } = cli(folder, ["changes", "--forbid", "src", "--", ...node('fs.writeFileSync("ran", "")')]);
    expect(ruleIds(json)).toEqual(["forbidden-paths"]);
    expect(existsSync(join(folder, "ran"))).toBe(false);
  });

  test.each([
    [["--", "npm test"], "not-found", /"npm test" was not found.*without a shell/],
    [["--", "./src/pay.js"], "unreadable", /could not be started: EACCES/],
    [["--timeout", "soon", "--", "true"], "usage", /time-out/],
    [["--timeout", "0", "--", "true"], "usage", /time-out/],
    [["--junit", "gone.xml", "--", ...node("0")], "not-found", /gone\.xml/],
  ])("%j names why it cannot run", (args, code, cause) => {
    expect(cli(changed(), ["changes", ...args])).toMatchObject({
      status: 2,
      json: { error: { code, message: expect.stringMatching(cause) } },
    });
  });
});

describe.skipIf(process.platform === "win32")("no process is left", () => {
  const PATIENCE = { timeout: 15_000 };

  /** A zombie has ended, and only waits to be collected. */
  const isRunning = (pid: number) =>
    /^\s*[^Z\s]/.test(
      existsSync("/proc/self")
        ? spawnSync("cut", ["-d", " ", "-f3", `/proc/${pid}/stat`], { encoding: "utf8" }).stdout
        : spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout,
    );

  /** A command and its child, both deaf to polite signals. */
  function stubborn(then = "wait") {
    const file = join(folderWith(), "pids");
    const pids = () => (existsSync(file) ? (readFileSync(file, "utf8").match(/\d+/g) ?? []).map(Number) : []);
    const running = () => pids().filter(isRunning);
    onTestFinished(() => running().forEach((pid) => process.kill(pid, "SIGKILL")));
    return { pids, running, command: ["sh", "-c", `trap '' INT TERM; sleep 100 & echo $$ $! > '${file}'; ${then}`] };
  }

  test.each([
    ["a time-out", "wait", ["--timeout", "2"], [{ message: expect.stringContaining("stopped after 2 seconds") }]],
    ["a pass that leaves a child", "exit 0", [], []],
  ])("after %s", async (_, then, flags, messages) => {
    const { pids, running, command } = stubborn(then);
    expect(cli(changed(), ["changes", ...flags, "--", ...command]).json.messages).toMatchObject(messages);
    expect(pids()).toHaveLength(2);
    await expect.poll(running, PATIENCE).toEqual([]);
  });

  describe.each(["the linter", "the linter's process group"])("after a signal to %s", (target) => {
    // SIGKILL to the whole group leaves no process that could clean up.
    test.each(["SIGINT", "SIGTERM", ...(target === "the linter" ? ["SIGKILL"] : [])])("%s", async (signal) => {
      const { running, command } = stubborn();
      const options = { cwd: changed(), env: ENV, detached: true, stdio: "ignore" } as const;
      const linter = spawn(process.execPath, [BIN, "changes", "--", ...command], options);
      const ended = once(linter, "exit");
      await expect.poll(running, PATIENCE).toHaveLength(2);
      process.kill(target === "the linter" ? linter.pid! : -linter.pid!, signal);
      expect((await ended)[0]).not.toBe(0);
      await expect.poll(running, PATIENCE).toEqual([]);
    });
  });
});
