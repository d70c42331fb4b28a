import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Linter } from "../src/index.js";
import { ruleIds } from "./support/project.js";
import { finding, inputs, lines, PROBLEMS, review } from "./support/samples.js";

const linter = new Linter();
const approving = (role) => review(role, "", "LGTM");
const finds = (marker, role = "security") => review(role, finding(marker, PROBLEMS.charge), "FINDINGS [1]");
const escalated = lines(
  "### [ESCALATED] Challenge 1: One region is enough",
  "",
  "Assumption under attack: uptime",
  "Failure scenario: an outage",
  "What would convince me: a drill",
  "If I'm right: a second region",
);

it.each([
  ["two approvals", [approving("security")], {}, "PASS", []],
  ["a suggestion", [finds("🔵")], {}, "PASS", []],
  ["a warning", [finds("🟡")], {}, "ITERATE", ["fix-code"]],
  ["a critical", [finds("🔴")], {}, "FAIL", ["fix-code"]],
  [
    "a critical beside an approval",
    [finds("🔴").replace("FINDINGS [1]", "LGTM")],
    {},
    "FAIL",
    ["fix-code", "redo-review r2.md"],
  ],
  ["a rejection", [review("security", "", "FAIL")], {}, "FAIL", ["fix-code"]],
  ["a rubber stamp", ["LGTM"], {}, "ITERATE", ["redo-review r2.md"]],
  ["a blocked reviewer", ["VERDICT: BLOCKED"], {}, "BLOCKED", ["escalate"]],
  ["no second review", [], {}, "ITERATE", ["add-review"]],
  ["the author's own review", [approving("builder")], { author: "Builder" }, "ITERATE", ["redo-review r2.md"]],
  ["an irreversible change", [approving("security")], { irreversible: true }, "ITERATE", ["add-review"]],
  [
    "an escalated challenge",
    [review("devil-advocate", escalated, "UNCONVINCED [1]")],
    {},
    "ITERATE",
    ["escalate", "fix-code"],
  ],
  [
    "a warning of the round past the limit",
    [approving("security")],
    { round: 2, maxWarnings: 0 },
    "ITERATE",
    ["add-review"],
  ],
  ["a third round that does not pass", [finds("🟡")], { round: 3 }, "BLOCKED", ["escalate", "fix-code"]],
  ["a finding that is back", [finds("🔴")], { previous: inputs(finds("🟡")) }, "BLOCKED", ["escalate", "fix-code"]],
])("%s", (_, others, options, verdict, next) => {
  const result = linter.report(inputs(approving("backend"), ...others), options);
  expect(result.verdict).toBe(verdict);
  expect(result.next.map(({ action, path }) => [action, path].join(" ").trim())).toEqual(next);
});

it("catches a copy however it was rewrapped and retitled", () => {
  const original = `# Backend review\n\n${approving("backend")}`;
  const copy = original
    .replace("# Backend review", "# A second look")
    .replace("Role: backend", "Role: tester")
    .replaceAll(" held.", "\r\n  held.");
  expect(
    linter.report(inputs(original, copy)).messages.filter(({ ruleId }) => ruleId === "no-identical-reviews"),
  ).toMatchObject([{ path: "r2.md" }]);
});

it.each([
  ["The migration drops the legacy invoices table", true],
  ["Accounts are permanently deleted after 30 days", true],
  ["超过 30 天的记录被永久删除", true],
  ["No breaking change reaches the clients", false],
  ["Deleting a draft moves it to the bin", false],
  ["Columns are reordered by drag and drop", false],
  ["A drop-down picks the table", false],
])("the outcome %j needs a devil's advocate: %s", (outcome, needed) => {
  const criteria = { path: "criteria.md", text: `## Outcomes\n- OUT-1: ${outcome}\n` };
  expect(ruleIds(linter.report(inputs(approving("backend")), { criteria })).includes("devils-advocate-required")).toBe(
    needed,
  );
});

describe("any round", () => {
  const RANKS = ["PASS", "ITERATE", "FAIL", "BLOCKED"];
  const one = fc.record({
    role: fc.constantFrom("security", "backend", "tester", "devil-advocate"),
    findings: fc.array(
      fc.tuple(fc.constantFrom("🔵", "🔵", "🟡", "🔴", "✅ 🔴"), fc.constantFrom(...Object.values(PROBLEMS))),
      { maxLength: 2 },
    ),
    verdict: fc.constantFrom("LGTM", "LGTM", "LGTM", "FINDINGS [1]", "ITERATE", "FAIL", "BLOCKED"),
    isThin: fc.nat(5).map((n) => n === 0),
  });
  const textOf = ({ role, findings, verdict, isThin }) => {
    const body = findings.map(([marker, problem]) => finding(marker, problem)).join("\n");
    return isThin ? lines(body, `VERDICT: ${verdict}`) : review(role, body, verdict);
  };
  const reviews = fc.array(one.map(textOf), { minLength: 1, maxLength: 3 }).map((texts) => inputs(...texts));
  const options = fc.record(
    {
      round: fc.integer({ min: 1, max: 3 }),
      maxWarnings: fc.nat(1),
      irreversible: fc.boolean(),
      author: fc.constant("tester"),
      previous: reviews,
    },
    { requiredKeys: [] },
  );
  const holds = (...property) => fc.assert(fc.property(...property), { seed: 11, numRuns: 150 });

  it("has one verdict whatever the order of its reviews", () => {
    const shuffled = reviews.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    holds(shuffled, options, ([all, reordered], given) => {
      const [a, b] = [linter.report(all, given), linter.report(reordered, given)];
      expect([b.verdict, b.totals]).toEqual([a.verdict, a.totals]);
    });
  });

  it("is never improved by one more open critical", () => {
    const added = finding("🔴", [
      "src/auth.ts:3",
      "Passwords are stored as plain text",
      "a leak shows them all",
      "hash them",
    ]);
    holds(reviews, options, fc.boolean(), ([first, ...rest], given, atTop) => {
      const worse = linter.report(
        [{ ...first, text: atTop ? `${added}\n${first.text}` : `${first.text}\n${added}` }, ...rest],
        given,
      );
      const before = RANKS.indexOf(linter.report([first, ...rest], given).verdict);
      expect(RANKS.indexOf(worse.verdict)).toBeGreaterThanOrEqual(Math.max(before, RANKS.indexOf("FAIL")));
    });
  });

  it("has a next step exactly when it does not pass", () => {
    holds(reviews, options, (all, given) => {
      const { verdict, pass, next } = linter.report(all, given);
      expect([pass, next.length === 0]).toEqual([verdict === "PASS", verdict === "PASS"]);
    });
  });
});
