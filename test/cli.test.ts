import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { CRITERIA_EXAMPLE as SOUND, reviewExample } from "../src/prompt/examples.js";
import { BIN, cli, ENV, folderWith, repositoryWith, ROOT, ruleIds } from "./support/project.js";

const VAGUE = SOUND.replace("A wrong password is rejected with 401", "The error page is intuitive");
const FLOW = "nodes: [check]\nedges: { check: { PASS: null } }\nnodeTypes: { check: gate }\n";
const FILES = { "sound.md": SOUND, "vague.md": VAGUE, "r/a.md": reviewExample("security"), "flow.yaml": FLOW };

describe("results", () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(
    JSON.parse(readFileSync(join(ROOT, "schemas/result.schema.json"), "utf8")),
  );

  test.each([
    ["criteria sound.md", 0],
    ["criteria vague.md sound.md", 1],
    ["verify r --no-base", 0],
    ["verify r", 1],
    ["report r", 1],
    ["diff r sound.md", 0],
    ["diff r r", 1],
    ["changes", 0],
    ["changes --forbid new.txt", 1],
    ["flow flow.yaml", 0],
    ["flow sound.md", 1],
  ])("%s fits the schema, exits %i and gives the same bytes in any folder", (line, exit) => {
    const run = () => cli(repositoryWith(FILES, { "new.txt": "new\n" }), line.split(" "));
    const { status, json, stdout, stderr } = run();
    expect([validate(json), validate.errors]).toEqual([true, null]);
    expect([status, json.pass, json.command, stderr]).toEqual([exit, exit === 0, line.split(" ")[0], ""]);
    expect(run().stdout).toBe(stdout);
  });

  test("a message points at its words in UTF-16 units, and a BOM takes no column", () => {
    const { json } = cli(folderWith(), ["verify", "-"], "\uFEFF🔴 a.ts:1 — It might fail\r\n");
    expect(json.messages).toContainEqual(expect.objectContaining({ line: 1, column: 16, endLine: 1, endColumn: 21 }));
  });

  test("--max-warnings is the most that pass", () => {
    const exit = (most: string) =>
      cli(folderWith(FILES), ["vague.md", "--rule", "no-vague-outcomes=warn", "--max-warnings", most]).status;
    expect([exit("0"), exit("1")]).toEqual([1, 0]);
  });
});

describe("refusals", () => {
  const files = {
    ...FILES,
    "latin.md": Buffer.from("café", "latin1"),
    "long.md": "\n".repeat(20_001),
    "deep.md": ">".repeat(33),
    "typo.cjs":
      'module.exports = { name: "p", rules: { r: { meta: { level: "error" }, create: ({ words }) => words.of("vage") } } };',
    "throws.cjs":
      'module.exports = { name: "p", rules: { r: { meta: { level: "error" }, create() { throw new Error("oops"); } } } };',
  };

  test.each([
    [[], "usage", '"opc-lint ."'],
    [["verify"], "usage", "opc-lint verify --help"],
    [["sound.md", "--max-warning", "1"], "usage", "--max-warnings?"],
    [["sound.md", "--max-warnings", "-1"], "usage", "whole number"],
    [["sound.md", "--rule", "no-hedging"], "usage", "<id>=off"],
    [["sound.md", "--config", ""], "usage", "must not be empty"],
    [["sound.md", "--format", "xml"], "usage", "text, json"],
    [["--no-config", "verify", "r"], "usage", "options go after the command"],
    [["diff", "-", "-"], "usage", "only once"],
    [["verify", "-", "--patch", "-"], "usage", "only once"],
    [["verfy", "r"], "not-found", 'Did you mean "verify"?'],
    [["sound.md", "--rule", "no-hedgin=off"], "config", '--rule: unknown rule "no-hedgin"'],
    [["sound.md", "--config", "gone.js"], "config", "gone.js cannot be loaded: there is no such file"],
    [["report", "r", "--criteria", "r"], "unreadable", "r cannot be read: it is a folder"],
    [["latin.md"], "encoding", "latin.md is not UTF-8 text: save it as UTF-8"],
    [["long.md"], "too-large", "long.md"],
    [["deep.md"], "too-deep", "deep.md"],
    [["changes"], "git", "git"],
    [["sound.md", "--plugin", "throws.cjs"], "internal", "p/r failed on sound.md: oops"],
    [["sound.md", "--plugin", "typo.cjs"], "internal", 'there is no word list "vage"'],
  ])("%j is one %s document", (args, code, words) => {
    const folder = folderWith(files);
    const { status, json, stdout, stderr } = cli(folder, args);
    expect(json).toEqual({ schemaVersion: 1, error: { code, message: expect.stringContaining(words) } });
    expect([status, stderr]).toEqual([2, ""]);
    expect(stdout).not.toContain(folder);
  });

  test("in another format it is one line on standard error", () => {
    expect(cli(folderWith(), ["a\u001B[2J\n::b.md", "--format=github"])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: "opc-lint: a\uFFFD[2J ::b.md matches no file\n",
    });
  });

  test("a file that may not be read is named", () => {
    const folder = folderWith(FILES);
    // Root may read anything, so it runs a copy of the command as nobody.
    cpSync(dirname(BIN), join(folder, "dist"), { recursive: true });
    chmodSync(folder, 0o755);
    chmodSync(join(folder, "sound.md"), 0);
    const { stdout } = spawnSync(process.execPath, ["dist/opc-lint.cjs", "sound.md"], {
      cwd: folder,
      encoding: "utf8",
      uid: process.getuid?.() === 0 ? 65_534 : undefined,
    });
    expect(JSON.parse(stdout).error).toEqual({
      code: "unreadable",
      message: "sound.md cannot be read: permission denied",
    });
  });
});

describe("output", () => {
  const many = `## Outcomes\n${Array.from({ length: 1500 }, (_, at) => `- OUT-${at + 1}: Page ${at} is intuitive\n`).join("")}`;
  const shell = (rest: string) =>
    spawnSync("sh", ["-c", `"$0" "$1" many.md ${rest}`, process.execPath, BIN], {
      cwd: folderWith({ "many.md": many }),
      env: ENV,
      encoding: "utf8",
      maxBuffer: 1 << 26,
    });

  test("arrives whole through a slow pipe", () => {
    const { stdout, stderr } = shell("| (dd bs=1 count=1 2>/dev/null; sleep 0.3; cat)");
    expect([JSON.parse(stdout).documents[0].outcomes.length, stderr]).toEqual([1500, ""]);
  });

  test("a closed pipe changes neither the exit status nor standard error", async () => {
    const child = spawn(process.execPath, [BIN, "many.md"], { cwd: folderWith({ "many.md": many }), env: ENV });
    child.stdout.destroy();
    const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
    expect([status, errors]).toEqual([1, []]);
  });

  test.runIf(existsSync("/dev/full"))("a full disk is exit 2, with no stack trace", () => {
    expect(shell("> /dev/full")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^opc-lint: .*no space.*\n$/),
    });
  });
});

describe("the commands that do not lint", () => {
  test.each(["criteria", "verify", "report", "diff", "changes", "flow", "prompt", "hook", "rules", "explain", "init"])(
    "%s --help has an example",
    (command) => {
      expect(cli(ROOT, [command, "--help"])).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/Example:\n {2}opc-lint /),
      });
    },
  );

  test.each([40, 80])("rules shows the config's levels in %i columns", (width) => {
    const { stdout } = cli(folderWith({ ".opc-lintrc": "rules: { no-hedging: off }" }), ["rules"], "", {
      COLUMNS: String(width),
    });
    expect(stdout).toMatch(/no-hedging +off/);
    expect(stdout.split("\n").filter(({ length }) => length > width)).toEqual([]);
  });

  test("explain shows a rule's options and examples, or the nearest rule", () => {
    const folder = folderWith({ ".opc-lintrc": "rules: { outcomes-count: [warn, { max: 9 }] }" });
    expect(cli(folder, ["explain", "outcomes-count"]).stdout).toMatch(
      /Level: warn[^]*`max` \(`9`\)[^]*Fails[^]*Passes/,
    );
    expect(cli(folder, ["explain", "outcomes-count", "--format", "json"]).json.rule.options.max.value).toBe(9);
    expect(cli(folder, ["explain", "outcome-count"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"outcomes-count"?'),
    });
  });

  test("init writes files that pass", () => {
    const folder = folderWith();
    expect(cli(folder, ["init"]).stdout).toBe("Wrote opc-lint.config.yaml\nWrote criteria.md\n");
    expect(ruleIds(cli(folder, ["."]).json)).toEqual([]);
  });

  test("init keeps a criteria file, and a config of any name", () => {
    const folder = folderWith({ ".opc-lintrc": "", "criteria.md": "mine" });
    expect(cli(folder, ["init"]).status).toBe(0);
    expect(readFileSync(join(folder, "criteria.md"), "utf8")).toBe("mine");
    expect(existsSync(join(folder, "opc-lint.config.yaml"))).toBe(false);
  });
});
