import { join } from "node:path";
import { format, Linter, type FlowOptions } from "opc-lint";
import { describe, expect, test } from "vitest";
import { cli, folderWith, ruleIds, type Files } from "./support/project.js";

const FLOW = `nodes: [build, review, gate]
nodeTypes: { build: build, review: review, gate: gate }
edges:
  build: { PASS: review }
  review: { PASS: gate }
  gate: { PASS: null, FAIL: build }
`;
const SHORTCUT = FLOW.replace("{ PASS: review }", "{ PASS: review, SKIP: gate }");

const lint = (text: string, options: FlowOptions = {}, path = "ship.yaml") =>
  new Linter().flow({ path, text }, options);
const stateOf = (moves: string[], more = {}) =>
  JSON.stringify({ history: moves.map((nodeId) => ({ nodeId })), ...more });
const laps = (count: number) => Array.from({ length: count }, () => ["review", "gate", "build"]).flat();

describe("reading a flow", () => {
  const data = { nodes: ["a"], nodeTypes: { a: "gate" }, edges: { a: { PASS: null } } };

  test.each([
    ["YAML", FLOW],
    ["a BOM and CRLF", `\uFEFF${FLOW.replaceAll("\n", "\r\n")}`],
    ["CR", FLOW.replaceAll("\n", "\r")],
    ["JSON with tabs", JSON.stringify(data, null, "\t")],
    ["OPC's other keys", `${FLOW}opc_compat: ">=0.8"\nsoftEvidence: true\nmaxSkips: 2\ncontextSchema: {}\n`],
  ])("%s passes", (_, text) => {
    expect(lint(text).messages).toEqual([]);
  });

  test.each([
    ["nothing", "", 1, /empty/],
    ["an open bracket", "nodes: [a", 1, /does not parse/],
    ["a second document", `${FLOW}---\n${SHORTCUT}`, 7, /does not parse/],
    ["a key that is given twice", `${FLOW}  build: { PASS: null }\n`, 7, /"build" is given twice/],
    ["a misspelt limit", `${FLOW}limits:\n  maxLoopPerEdge: 1\n`, 8, /maxLoopsPerEdge/],
    ["a limit without end", `${FLOW}limits: { maxTotalSteps: .inf }\n`, 7, /maxTotalSteps/],
    ["a misspelt type", FLOW.replace("build: build", "build: biuld"), 2, /build/],
    ["a node with no type", FLOW.replace("build: build, ", ""), 1, /"build" has no entry/],
    ["a node that is listed twice", FLOW.replace("gate]", "gate, gate]"), 1, /nodes/],
    ["an alias with no anchor", `${FLOW}name: *gone\n`, 1, /does not parse/],
  ])("%s is reported by flow-schema alone", (_, text, line, cause) => {
    expect(lint(text).messages).toMatchObject([{ ruleId: "flow-schema", line, message: expect.stringMatching(cause) }]);
  });

  test("a key that an alias repeats cannot hide an edge", () => {
    const text = FLOW.replace("{ PASS: review }", "{ &verdict PASS: gate, *verdict : review }");
    expect(lint(text).pass).toBe(false);
  });

  test("a message points at the name, and guesses the right one", () => {
    expect(lint(FLOW.replace("FAIL: build", "FAIL: biuld")).messages).toMatchObject([
      { ruleId: "flow-edges", line: 6, column: 29, endColumn: 34, message: expect.stringContaining('"build"') },
    ]);
  });

  test("an edge from a node that is not listed is reported once", () => {
    expect(ruleIds(lint(`${FLOW}  ghost: { PASS: gate, FAIL: build }\n`))).toEqual(["flow-edges"]);
  });
});

describe("names", () => {
  test.each(["a b", "../up", "x;y", "$(x)", "ship\n", "", "café"])("%j is safe for no flow and no node", (name) => {
    const quoted = JSON.stringify(name);
    expect(ruleIds(lint(`name: ${quoted}\n${FLOW}`))).toEqual(["flow-names"]);
    const text = `nodes: [${quoted}]\nnodeTypes: { ${quoted}: gate }\nedges: { ${quoted}: { PASS: null } }`;
    expect(ruleIds(lint(text))).toEqual(["flow-names"]);
  });

  test("a flow with no name takes its file's, up to the first dot", () => {
    expect(ruleIds(lint(FLOW, {}, "flows/review.flow.yaml"))).toEqual(["flow-reserved-name"]);
    expect(ruleIds(lint(`name: ship\n${FLOW}`, {}, "flows/review.flow.yaml"))).toEqual([]);
  });
});

describe("paths", () => {
  const LINKS: Files = {
    "flows/roles/a.md": "",
    "flows/near": { link: "roles" },
    "flows/far": { link: "../other" },
    "flows/dangling": { link: "../gone" },
    "other/a.md": "",
  };

  test.each([
    ...["roles", "./roles/../roles", "..roles", "near", "not-yet"].map((folder) => [folder, true] as const),
    ...[
      "/roles",
      "C:\\roles",
      "~/roles",
      "..",
      "roles\\..\\..",
      "far",
      "far/new",
      "far/..",
      "dangling",
      "new/../far",
    ].map((folder) => [folder, false] as const),
  ])("%s stays in the flow's folder: %s", (folder, stays) => {
    const base = folderWith({
      ...LINKS,
      "flows/ship.yaml": `${FLOW}rolesDir: '${folder}'\nprotocolDir: '${folder}'\n`,
    });
    const result = new Linter().flow({ path: join(base, "flows/ship.yaml") }, { base });
    expect(ruleIds(result)).toEqual(stays ? [] : ["flow-paths", "flow-paths"]);
  });

  test.each(["secret.yaml", "project/link.yaml"])("%s lies outside the base and is not read", (path) => {
    const folder = folderWith({ "secret.yaml": "password: hunter2", "project/link.yaml": { link: "../secret.yaml" } });
    const { status, stdout } = cli(folder, ["flow", path, "--base", "project", "--format", "text"]);
    expect([status, stdout]).toEqual([1, expect.stringContaining("outside the base")]);
    expect(stdout).not.toMatch(/password|hunter2/);
  });

  test.each([
    ["flow-paths", SHORTCUT, ["--base", "project"]],
    ["flow-schema", `${SHORTCUT}owner: me\n`, []],
  ])("a flow that was never checked does not pass when %s only warns", (rule, text, args) => {
    const folder = folderWith({ "ship.yaml": text, "project/.keep": "" });
    expect(cli(folder, ["flow", "ship.yaml", "--rule", `${rule}=warn`, ...args]).status).not.toBe(0);
  });
});

describe("a run", () => {
  test.each([
    ["from the entry, with no state", undefined, "PASS", "review"],
    ["back, for the third time", stateOf(laps(3).slice(0, -1)), "FAIL", "build"],
    ["to the end", stateOf(["review", "gate"]), "PASS", null],
  ])("moves %s", (_, state, next, target) => {
    expect(lint(FLOW, { state, next })).toMatchObject({ pass: true, target });
  });

  test.each([
    ["a fourth lap", stateOf(laps(3)), "PASS", /next move, build → review, goes past maxLoopsPerEdge \(3\)/],
    ["limits of its own", stateOf(laps(4), { maxLoopsPerEdge: 9, limits: { maxLoopsPerEdge: 9 } }), "PASS", /Move 10/],
    ["a skipped review", stateOf(["gate"]), "PASS", /edge that the flow lacks/],
    ["an unknown start", stateOf([], { entryNode: "ghost" }), "PASS", /starts at "ghost"/],
    ["a verdict in another case", stateOf([]), "pass", /no edge for the verdict pass/],
    ["a verdict that every object has", stateOf([]), "constructor", /no edge for the verdict/],
    ["an empty verdict", stateOf([]), "", /no edge for the verdict/],
  ])("is refused for %s", (_, state, next, cause) => {
    const result = lint(FLOW, { state, next });
    expect(result.messages).toMatchObject([{ ruleId: "flow-limits", message: expect.stringMatching(cause) }]);
    expect(result).not.toHaveProperty("target");
  });

  test("gets no target in an unsound flow", () => {
    expect(lint(SHORTCUT, { next: "SKIP" })).not.toHaveProperty("target");
  });

  test("gets no target from a result that does not pass for its warnings", () => {
    const linter = new Linter({ rules: { "flow-limits": "warn" } });
    const result = linter.flow(
      { path: "ship.yaml", text: FLOW },
      { state: stateOf(laps(3)), next: "PASS", maxWarnings: 0 },
    );
    expect([result.pass, result.target]).toEqual([false, undefined]);
  });
});

describe("Mermaid", () => {
  test("draws each type's shape, and marks the offending way", () => {
    expect(cli(folderWith(), ["flow", "-", "--format", "mermaid"], SHORTCUT)).toMatchObject({
      status: 1,
      stdout: `flowchart TD
  n0["build"]
  n1[["review"]]
  n2{"gate"}
  n3(["end"])
  n0 -->|"PASS"| n1
  n0 ==>|"SKIP"| n2
  n1 -->|"PASS"| n2
  n2 ==>|"PASS"| n3
  n2 -->|"FAIL"| n0
  linkStyle 1,3 stroke:red
`,
    });
  });

  test("marks nothing in a sound flow, and the refused move of a run", () => {
    expect(format(lint(FLOW), "mermaid")).not.toMatch(/==>|linkStyle/);
    expect(format(lint(FLOW, { state: stateOf(laps(3)), next: "PASS" }), "mermaid")).toMatch(/linkStyle 0 /);
  });

  test("keeps a name or a verdict from becoming markup", () => {
    const name = '"]\nclick n0 "x" <b>`%%|';
    const text = JSON.stringify({
      nodes: [name],
      nodeTypes: { [name]: "execute" },
      edges: { [name]: { [name]: null } },
    });
    expect(format(lint(text), "mermaid")).toMatch(
      /^flowchart TD\n {2}n0\["[\w #;\ufffd]+"\]\n {2}n1\(\["end"\]\)\n {2}n0 -->\|"[\w #;\ufffd]+"\| n1\n$/,
    );
  });

  test("draws the cause where there is no flow", () => {
    expect(format(lint("nodes: ["), "mermaid")).toMatch(/^flowchart TD\n {2}fault\["Not a valid flow/);
  });
});

describe("bad input", () => {
  const FILES = {
    "ship.yaml": FLOW,
    "cut.json": '{ "history": [',
    "bare.json": "{}",
    "names.json": '{ "history": ["review"] }',
    "utf16.yaml": Buffer.from(`\uFEFF${FLOW}`, "utf16le"),
    "huge.yaml": "#".repeat(4 * 1024 * 1024 + 1),
  };

  test.each([
    ["gone.yaml", "not-found", /gone\.yaml/],
    ["utf16.yaml", "encoding", /UTF-8/],
    ["huge.yaml", "too-large", /4 MiB/],
    ["ship.yaml --state gone.json", "not-found", /gone\.json/],
    ["ship.yaml --state cut.json", "unreadable", /cut\.json is not JSON/],
    ["ship.yaml --state bare.json", "unreadable", /bare\.json.*history/],
    ["ship.yaml --state names.json", "unreadable", /names\.json.*history/],
    ["ship.yaml --from build --to gate", "usage", /go together/],
    ["ship.yaml --from build --to gate --through reveiw", "usage", /"reveiw".*"review"/],
  ])("flow %s names its cause", (args, code, cause) => {
    expect(cli(folderWith(FILES), ["flow", ...args.split(" ")])).toMatchObject({
      status: 2,
      stderr: "",
      json: { error: { code, message: expect.stringMatching(cause) } },
    });
  });
});

test.each([
  ['```json\n{ "nodes": ["a"] }\n```\n', /code fence/],
  ['// the flow\n{ "nodes": ["a"] }\n', /comment/],
  ["nodes:\u00A0[a]\n", /no-break/],
])("%j is refused with its cause", (text, cause) =>
  expect(new Linter().flow({ path: "flow.yaml", text }).messages).toMatchObject([
    { message: expect.stringMatching(cause) },
  ]),
);
