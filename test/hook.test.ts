import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CRITERIA_EXAMPLE } from "../src/prompt/examples.js";
import { BIN, cli, ENV, folderWith, repositoryWith, ROOT, write } from "./support/project.js";

const VAGUE = readFileSync(join(ROOT, "fixtures/demo/criteria.md"), "utf8");
const CART = { "src/cart.js": "export function total(item) {\n  return item.price * item.quantity;\n}\n" };
const REVIEW = `🔴 src/cart.js:2 — A negative quantity lowers the total
Reasoning: the quantity comes from the request and is multiplied unchecked
Fix: reject quantities below 1

VERDICT: FINDINGS [1]
`;

const hook = (cwd, event, ...args) => cli(cwd, ["hook", ...args], JSON.stringify({ cwd, ...event }));
const wrote = (file_path) => ({ hook_event_name: "PostToolUse", tool_name: "Write", tool_input: { file_path } });
const stopped = (fields) => ({ hook_event_name: "SubagentStop", stop_hook_active: false, ...fields });
const SILENT = { status: 0, stdout: "", stderr: "" };
const outcome = ({ status, stdout, stderr }) => ({ status, stdout, stderr });
const blocks = (run, reason) => {
  expect(run.status).toBe(0);
  expect(run.json).toEqual({ decision: "block", reason: expect.stringMatching(reason) });
};

describe("after a write", () => {
  test("faulty criteria and reviews block; sound ones and other files do not", () => {
    const cwd = folderWith({
      ...CART,
      "criteria.md": VAGUE,
      "eval-a.md": REVIEW.replace(":2", ":90"),
      "ok.criteria.md": CRITERIA_EXAMPLE,
      "eval-b.md": REVIEW,
      "README.md": VAGUE,
    });
    blocks(hook(cwd, wrote(join(cwd, "criteria.md"))), /criteria\.md:7 .*fast/);
    blocks(hook(cwd, wrote(join(cwd, "eval-a.md"))), /citation-exists/);
    for (const name of ["ok.criteria.md", "eval-b.md", "README.md"])
      expect(outcome(hook(cwd, wrote(join(cwd, name))))).toEqual(SILENT);
  });

  test("a Codex patch gives each file that it adds, updates or moves, and none that it deletes", () => {
    const cwd = folderWith({ "a b/criteria.md": VAGUE, "new.criteria.md": VAGUE });
    const command = `*** Begin Patch
*** Add File: a b/criteria.md
+*** Add File: quoted.criteria.md
*** Delete File: gone.criteria.md
*** Update File: old.criteria.md
*** Move to: new.criteria.md
*** End Patch`;
    const run = hook(cwd, { hook_event_name: "PostToolUse", tool_name: "apply_patch", tool_input: { command } });
    blocks(run, /a b\/criteria\.md[^]*new\.criteria\.md/);
    expect(run.json.reason).not.toMatch(/(?:quoted|gone|old)\.criteria/);
  });

  test("a Codex patch is read as Codex reads it: a header may be indented, and a later hunk undoes an earlier", () => {
    const cwd = folderWith({ "a.criteria.md": VAGUE, "b.criteria.md": VAGUE });
    const command = `*** Begin Patch
  *** Add File: a.criteria.md
+text
*** Add File: gone.criteria.md
+text
*** Delete File: gone.criteria.md
\t*** Update File: b.criteria.md
@@
 *** Add File: quoted.criteria.md
+text
*** End Patch`.replaceAll("\n", "\r\n");
    const run = hook(cwd, { hook_event_name: "PostToolUse", tool_name: "apply_patch", tool_input: { command } });
    blocks(run, /a\.criteria\.md:7[^]*b\.criteria\.md:7/);
    expect(run.json.reason).not.toMatch(/(?:quoted|gone)\.criteria/);
  });

  test("the config says which files count", () => {
    const cwd = folderWith({
      "opc-lint.config.yaml": 'criteria: ["**/*.contract.md"]\nreviews: ["audits/*"]\nignores: ["old/**"]',
      ...Object.fromEntries(
        ["a.contract.md", "old/a.contract.md", "criteria.md", "review.md", "audits/a.md"].map((name) => [name, VAGUE]),
      ),
    });
    blocks(hook(cwd, wrote("a.contract.md")), /no-vague-outcomes/);
    blocks(hook(cwd, wrote("audits/a.md")), /review-conclusion/);
    for (const name of ["old/a.contract.md", "criteria.md", "review.md"])
      expect(outcome(hook(cwd, wrote(name)))).toEqual(SILENT);
  });

  test("an unreadable document or a broken config blocks with the cause, and holds up no other write", () => {
    const cwd = folderWith({ "criteria.md": Buffer.from([0xff, 0xfe]), "a.criteria.md": VAGUE });
    blocks(hook(cwd, wrote("criteria.md")), /save it as UTF-8/);
    write(cwd, { "opc-lint.config.yaml": "rulez: {}" });
    blocks(hook(cwd, wrote("a.criteria.md")), /rulez/);
    expect(outcome(hook(cwd, wrote("index.js")))).toEqual(SILENT);
  });

  test("a plugin is loaded from where the hook was started, not from where the agent stands", () => {
    const plugin = (message) =>
      `export default { name: "p", rules: { r: { meta: { level: "error" }, create: (c) => ({ criteria: () => c.report({ message: "${message}" }) }) } } };`;
    const cwd = folderWith({
      "p.mjs": plugin("ours"),
      "sub/p.mjs": plugin("theirs"),
      "sub/criteria.md": CRITERIA_EXAMPLE,
    });
    blocks(hook(cwd, { ...wrote("criteria.md"), cwd: join(cwd, "sub") }, "--plugin", "p.mjs"), /ours/);
  });

  test("a long reason is cut to under 8,000 characters", () => {
    const outcomes = Array.from({ length: 400 }, (_, at) => `- OUT-${at + 1}: The page is intuitive\n`);
    blocks(
      hook(folderWith({ "criteria.md": `## Outcomes\n${outcomes.join("")}` }), wrote("criteria.md")),
      /^[^]{7000,7999}$/,
    );
  });
});

describe("with --review", () => {
  test("a weak or missing review is sent back once", () => {
    const cwd = folderWith(CART);
    blocks(hook(cwd, stopped({ last_assistant_message: "LGTM" }), "--review"), /whole review again/);
    blocks(hook(cwd, stopped({ last_assistant_message: null }), "--review"), /\S/);
    expect(hook(cwd, stopped({ last_assistant_message: "LGTM", stop_hook_active: true }), "--review").json).toEqual({
      systemMessage: expect.stringContaining("still fails"),
    });
    expect(outcome(hook(cwd, stopped({ last_assistant_message: REVIEW }), "--review"))).toEqual(SILENT);
    expect(outcome(hook(cwd, stopped({ last_assistant_message: "LGTM" })))).toEqual(SILENT);
  });

  test("a weak hand-back is denied before it is delivered", () => {
    const cwd = folderWith(CART);
    const handsBack = (message) =>
      hook(cwd, { hook_event_name: "PreToolUse", tool_name: "SubagentHandback", tool_input: { message } }, "--review");
    const { json } = handsBack("LGTM");
    expect(json).toEqual({
      decision: "block",
      reason: expect.stringContaining("review-depth"),
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "deny",
        permissionDecisionReason: json.reason,
      },
    });
    expect(outcome(handsBack(REVIEW))).toEqual(SILENT);
  });

  test("after a hand-back, the last report counts and the closing words do not", () => {
    const call = (name, message) =>
      `${JSON.stringify({ type: "assistant", message: { content: [{ type: "tool_use", name, input: { message } }] } })}\n`;
    const cwd = folderWith({
      ...CART,
      "sound.jsonl": `${call("SubagentHandback", "LGTM")}${call("SubagentHandback", REVIEW)}${call("Other", "SubagentHandback")}{"SubagentHandback`,
      "weak.jsonl": call("SubagentHandback", "LGTM"),
    });
    const stop = (name, last) =>
      hook(cwd, stopped({ agent_transcript_path: join(cwd, name), last_assistant_message: last }), "--review");
    expect(outcome(stop("sound.jsonl", "Delivered."))).toEqual(SILENT);
    blocks(stop("weak.jsonl", REVIEW), /review-depth/);
    expect(outcome(stop("missing.jsonl", REVIEW))).toEqual(SILENT);
    const fromHome = JSON.stringify(
      stopped({ agent_transcript_path: "~/sound.jsonl", last_assistant_message: "Sent." }),
    );
    expect(outcome(cli(cwd, ["hook", "--review"], fromHome, { HOME: cwd, USERPROFILE: cwd }))).toEqual(SILENT);
  });
});

test.each([
  ["{not json", []],
  ["null", []],
  ['{"hook_event_name":"Stop","cwd":"missing"}', []],
  ['{"hook_event_name":"Stop"}', ["--unknown"]],
])("the event %s with %j exits 1, which traps no agent", (input, args) => {
  expect(outcome(cli(folderWith(), ["hook", ...args], input))).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^opc-lint: .+\n$/),
  });
});

describe("init --hook", () => {
  const SETTINGS = ".claude/settings.json";
  const ENTRY = { matcher: "Write|Edit", hooks: [{ type: "command", command: "opc-lint hook", timeout: 30 }] };
  const read = (cwd, name = SETTINGS) => readFileSync(join(cwd, name), "utf8");
  const keepsEveryCharacter = (before, after) =>
    [...after].reduce((at, one) => at + Number(before[at] === one), 0) === before.length;

  test.each([
    ["claude", SETTINGS],
    ["codex", ".codex/hooks.json"],
  ])("%s gets a new file, and is told that the command is missing", (agent, name) => {
    const cwd = folderWith();
    expect(cli(cwd, ["init", "--hook", agent], "", { PATH: cwd }).stdout).toContain("not on the PATH");
    expect(read(cwd, name)).toBe(`${JSON.stringify({ hooks: { PostToolUse: [ENTRY] } }, null, 2)}\n`);
  });

  test.each([
    '{"id":12345678901234567890,"b":1.0,"2":"\\u00e9","b":"}]\\"hooks\\":{"}',
    '{\r\n\t"env": { "hooks": { "PostToolUse": [] } },\r\n\t"hooks": {\r\n\t\t"Stop": []\r\n\t}\r\n}\r\n',
    '{"hooks":{"PostToolUse":[]},"hooks":{"PostToolUse":[{"matcher":"Bash","hooks":[{"command":"x"}]}]},"z":[{}]}',
    '{"hooks":{"PostToolUse":[{"matcher":"SubagentHandback","hooks":[{"command":"opc-lint hook --review"}]}]}}',
  ])("adds the entry once to %j, and loses nothing", (before) => {
    const cwd = folderWith({ [SETTINGS]: before });
    expect(cli(cwd, ["init", "--hook", "claude"]).status).toBe(0);
    const [after, old] = [read(cwd), JSON.parse(before)];
    expect(JSON.parse(after)).toEqual({
      ...old,
      hooks: { ...old.hooks, PostToolUse: [...(old.hooks?.PostToolUse ?? []), ENTRY] },
    });
    expect(keepsEveryCharacter(before, after)).toBe(true);
    expect(after).not.toMatch(before.includes("\r") ? /[^\r]\n/ : /\r/);
    expect(cli(cwd, ["init", "--hook", "claude"]).stdout).toContain("has the hook already");
    expect(read(cwd)).toBe(after);
  });

  test.each(["{ // note\n}", "[]", '{"hooks":[]}', '{"hooks":{"PostToolUse":{}}}'])("leaves %j as it is", (before) => {
    const cwd = folderWith({ [SETTINGS]: before });
    expect(outcome(cli(cwd, ["init", "--hook", "claude"]))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("left as it is"),
    });
    expect(read(cwd)).toBe(before);
  });

  test.each([
    ["claude", SETTINGS],
    ["codex", ".codex/hooks.json"],
  ])("the command for %s finds a local install from a folder below", (agent, name) => {
    const project = join(repositoryWith({}), "my $app");
    write(project, { "node_modules/.bin/opc-lint": { link: BIN }, "docs/criteria.md": VAGUE });
    cli(project, ["init", "--hook", agent]);
    const cwd = join(project, "docs");
    const { stdout } = spawnSync(JSON.parse(read(project, name)).hooks.PostToolUse[0].hooks[0].command, {
      shell: true,
      cwd,
      env: { ...ENV, CLAUDE_PROJECT_DIR: project },
      input: JSON.stringify({ cwd, ...wrote("criteria.md") }),
      encoding: "utf8",
    });
    expect(JSON.parse(stdout).decision).toBe("block");
  });
});
