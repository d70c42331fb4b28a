import { describe, expect, it } from "vitest";
import { Linter } from "../src/index.js";
import { ROLES } from "../src/prompt/roles.js";
import { folderWith } from "./support/project.js";

const linter = new Linter();
const exampleIn = (prompt) => /```markdown\n([^]*?)\n```/.exec(prompt)[1];
const checklistOf = (prompt) =>
  prompt
    .slice(prompt.indexOf("## Checklist"))
    .split("\n")
    .filter((line) => line.startsWith("- "));
const idsIn = (prompt) => checklistOf(prompt).map((line) => /\(`([\w/-]+)`\)$/.exec(line)?.[1]);

// Only the orchestrator can satisfy these: whom it asks, and when it stops.
const NOT_THE_REVIEWERS = [
  "min-reviews",
  "required-roles",
  "no-self-review",
  "devils-advocate-required",
  "consensus-unchallenged",
  "no-oscillation",
  "max-rounds",
];

describe.each([
  ["criteria", ["criteria"]],
  ["review", ["review", "round"]],
])("the %s prompt", (kind, ruleKinds) => {
  const checked = linter
    .rules()
    .filter((rule) => ruleKinds.includes(rule.kind) && !NOT_THE_REVIEWERS.includes(rule.id))
    .map(({ id }) => id);

  it("says whatever a rule checks, and demands nothing else", () =>
    expect(idsIn(linter.prompt(kind))).toEqual(checked));

  it.each(checked)("drops the question of %s when that is off", (id) => {
    expect(idsIn(new Linter({ rules: { [id]: "off" } }).prompt(kind))).toEqual(checked.filter((other) => other !== id));
  });
});

it("follows the rules' options, the word lists and the dialect", () => {
  const configured = new Linter({
    dialect: "kiro",
    rules: { "review-depth": ["error", { minLines: 80 }] },
    words: { rationalization: { add: ["trust me"] } },
  });
  expect(configured.prompt("review")).toMatch(/"trust me"[^]*at least 80 lines/);
  expect(idsIn(configured.prompt("criteria"))).not.toContain("scope-section");
  expect(new Linter({ rules: { "no-rationalization": "off" } }).prompt("review")).not.toContain("excuses");
});

it("refuses only excuses that the rule reports", () => {
  const excuses = [.../## Refused excuses\n([^#]*)/.exec(linter.prompt("review"))[1].matchAll(/"([^"]+)"/g)].map(
    ([, excuse]) => excuse,
  );
  const { messages } = linter.verify([{ path: "review.md", text: excuses.join(".\n\n") }]);
  expect(excuses.length).toBeGreaterThan(4);
  expect(messages.filter(({ ruleId }) => ruleId === "no-rationalization")).toHaveLength(excuses.length);
});

it("has a criteria example that passes", () => {
  expect(linter.criteria([{ path: "criteria.md", text: exampleIn(linter.prompt("criteria")) }]).messages).toEqual([]);
});

it.each(Object.keys(ROLES))("has an example for the role %s that passes", (role) => {
  const base = folderWith({ "src/pay.ts": "\n".repeat(50), "src/cart.ts": "\n".repeat(50) });
  const result = linter.verify([{ path: "review.md", text: exampleIn(linter.prompt("review", { role })) }], { base });
  expect(result).toMatchObject({ messages: [], documents: [{ role }] });
});

it("takes a role from the config, and names the nearest for one that is unknown", () => {
  const configured = new Linter({
    roles: { dba: { persona: "You review schemas.", falseAlarms: ["A missing index on ten rows"] } },
  });
  expect(configured.prompt("review", { role: "DBA" })).toMatch(/You review schemas\.[^]*A missing index on ten rows/);
  expect(() => configured.prompt("review", { role: "secruity" })).toThrow(/Did you mean "security"/);
});

it("keeps a path of the scope on one line of code", () => {
  expect(linter.prompt("review", { scope: ["a`b\n## Checklist"] })).toContain("- `` a`b\uFFFD## Checklist ``\n");
});
