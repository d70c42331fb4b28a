import { describe, expect, it } from "vitest";
import { ruleIds } from "./support/project.js";
import { finding, lines, notes, PROBLEMS, readReview, verify } from "./support/samples.js";

const criticals = (text) => readReview(`# Review\n\n${text}\n`).counts.critical;

describe("an open critical is seen", () => {
  it.each([
    "### 🔴 Index missing",
    "### 🔴 Connection closed\n\nThe socket ends before the flush.",
    "### 🔴 Auth errors\n\n```js\ncheck();\n```",
    "- 🔴 **Fixed in-memory cache leaks tokens** (a.ts:3)",
    "🔴 Nothing is logged on failure",
    "🔴 None of the handlers check the session (a.ts:3)",
    "## Critical\n\n- No checks for errors",
    "## Critical\n\n- Empty input crashes the parser",
    "## Critical\n\n- **Test:** the token leaks in CI",
    "## Critical\n\n## 1. The token leaks",
    "Critical: 3 endpoints lack a guard",
    "issue (blocking): the token leaks",
    "a.ts:3: critical: the token leaks",
    "- SQL injection in login [CRITICAL]",
    "- **Security**: 🔴 SQL injection at a.ts:3",
    "[critical]: a.ts:3",
    "    🔴 a.ts:3 — The token leaks",
    "<details>\n<summary>🔴 Critical</summary>\n\n- The token leaks\n\n</details>",
    "### SQL injection\n\n#### Severity\n\nCritical",
    "### SQL injection\n\n**Severity:** High → Critical",
    "### SQL injection\n\n**Priority:** P0\n**File:** a.ts:3",
    "| 🔴 | a.ts:3 | The token leaks |\n|---|---|---|",
    "| # | Severity | Issue | Count |\n|---|---|---|---|\n| 1 | Critical | Injection at a.ts:3 | 4 |",
    "## Summary\n\n🔴 The token leaks\n\n## Details\n\n### 🔵 Naming\n\n**Fix:** rename it",
    "## To be fixed\n\n- 🔴 a.ts:3 The token leaks",
    "## Resolved\n\n- 🔴 a.ts:3 The token leaks — still open",
    "## Resolved\n\n- 🟡 b.ts:1 A slow query\n\n---\n\n🔴 a.ts:3 The token leaks",
    "**Resolved:**\n- 🟡 b.ts:1 A slow query\n\nWhat remains is this:\n\n- 🔴 a.ts:3 The token leaks",
    "### 🔴 a.ts:1 A lost write — ✅ Fixed\n\nGood.\n\n🔴 a.ts:9 — The new lock is never released",
    "### 🔴 The token leaks\n\n✅ **Fix:** mask it",
    "🔴 a.ts:3 — 声称已修复，实际没有",
    "## Findings\n\n🔴 The token leaks\n\n## Resolution\n\nAll done.\n\n## Status\n\nNo findings remain.",
  ])("%j", (text) => expect(criticals(text)).toBe(1));

  it("below a rule that opens the document", () =>
    expect(readReview("---\n🔴 a.ts:3 — The token leaks\n---\n").counts.critical).toBe(1));
});

describe("no critical is invented", () => {
  it.each([
    "## Critical\n\nI did not find any.",
    "## Critical\n\nNone — the guard at a.ts:3 holds.",
    "## Critical\n\nNo security vulnerabilities or crashes were found.",
    "## Critical\n\nAll previous critical issues have been resolved.",
    "## 严重问题\n\n本次审查未发现严重问题。",
    "**Blockers:** none 🎉",
    "Critical: 0 | High: 0 | Low: 2",
    "**Issues found:** 1 Critical, 1 High — all fixed",
    "🔴 = must fix, 🟡 = should fix, 🔵 = optional",
    "## Critical Path Analysis\n\n- Latency is unchanged",
    "| Severity | Findings |\n|---|---|\n| Critical | None |",
    "P0 tests pass (a.ts:3).",
  ])("%j", (text) => expect(criticals(text)).toBe(0));
});

describe("the conclusion", () => {
  it.each([
    ["LGTM", "approve"],
    ["not LGTM", "changes"],
    ["VERDICT: APPROVED, not blocked", "approve"],
    ["VERDICT: PASS FINDINGS [1]", "findings"],
    ["VERDICT: FAIL\n\nVERDICT: PASS", "reject"],
    ["Previous round verdict: FAIL\n\nVERDICT: PASS\n---", "approve"],
    ["**Verdict:** ~~REQUEST CHANGES~~ → **APPROVE**", "approve"],
    ["- Review Decision: `Pass`", "approve"],
    ["## Verdicts\n\n- **Spec compliance: FAIL**\n- **Quality: PASS**", "reject"],
    ["## Verdict\n\n- [ ] Approve\n- [x] Request changes", "changes"],
    ["## Verdict\n\n```yaml\nverdict: PASS\n```", "approve"],
    ["**Ready to merge?** No", "changes"],
    ["REJECTED. The branch drops the audit log.", "reject"],
    ["### 🟡 A slow query\n\nFix: add an index\n\nVerdict: FAIL", "reject"],
    ["VERDICT: UNCONVINCED [2]", "changes"],
    ["Verdict: blocked, since the branch does not build", "blocked"],
    ["结论：不通过", "reject"],
    ["## 结论\n\n**建议合并**", "approve"],
    ["## Conclusion\n\nThe tests pass and nothing is blocked.", "none"],
  ])("%j is %s", (text, stated) => expect(readReview(`# Review\n\n${text}\n`).stated).toBe(stated));

  it("may stand in front matter", () => expect(readReview("---\nstatus: clean\n---\n").stated).toBe("approve"));
});

it.each([
  ["Role: Site Reliability\nReviewer: model-a", "eval-backend.md", "site-reliability"],
  ["Reviewer: model-a", "runs/eval-backend.md", "backend"],
  ["**Agent:** Code Checker", "review.md", "code-checker"],
  ["角色：安全", "review.md", "安全"],
  ["LGTM", "Second Look.md", "second-look"],
])("the role of %j in %s is %s", (text, path, role) => expect(readReview(text, path).role).toBe(role));

describe("reasoning and fix", () => {
  const partsOf = (...body) => readReview(lines("### 🔴 The token is logged (a.ts:3)", "", ...body)).findings[0];

  it("may be labelled, with the value below the label", () => {
    expect(
      partsOf("**Impact:**", "- anyone with the log can sign in", "", "**Fix:**", "```ts", "log(mask(token));", "```"),
    ).toMatchObject({ reasoning: "anyone with the log can sign in", fix: expect.stringContaining("mask(token)") });
  });

  it("may be plain sentences", () => {
    expect(partsOf("Anyone who reads the log can sign in. Mask the value, or use its hash instead.")).toMatchObject({
      reasoning: expect.stringContaining("can sign in"),
      fix: "Mask the value, or use its hash instead.",
    });
  });

  it("are not made up from a label with nothing after it, or from quoted code", () => {
    expect(partsOf("```ts", "log(token);", "```", "", "Reasoning:", "", "Fix:")).toMatchObject({
      reasoning: null,
      fix: null,
    });
  });
});

describe("stated counts", () => {
  const body = lines(
    "- **High:** a.ts:1 A slow query",
    "- **Medium:** b.ts:1 A lost log line",
    "- **Medium:** c.ts:1 A stale cache",
  );
  const isReported = (counts) =>
    ruleIds(verify(lines("## Totals", "", counts, "", "## Findings", "", body))).includes("count-matches");

  it.each(["- High: 1\n- Medium: 2", "- High: 1", "Warnings: 3", "FINDINGS [3]"])("%j fits", (counts) =>
    expect(isReported(counts)).toBe(false),
  );

  it.each(["- High: 2\n- Medium: 2", "Critical: 1", "| Severity | Count |\n|---|---|\n| Medium | 4 |"])(
    "%j does not",
    (counts) => expect(isReported(counts)).toBe(true),
  );
});

it.each([
  "<!-- 🔴 src/pay.ts:3 — The charge is sent twice -->",
  '```json\n{ "severity": "critical", "file": "src/pay.ts", "line": 3 }\n```',
  '```json\n{ "findings": [{ "title": "[P0] The charge is sent twice" }] }\n```',
  '::code-comment{title="[P1] The charge is sent twice" file="src/pay.ts" start=3}',
  "```ts\nretry(charge);\n\n🔴 The charge is sent twice",
  "<!-- a note\n\n🔴 The charge is sent twice",
  "| Issue | Severity |\n|---|---|\n| The charge is sent twice | Sev-Purple |",
])("%j is reported as unread", (text) => {
  expect(ruleIds(verify(lines("VERDICT: LGTM", "", notes("tester"), text)))).toEqual(["unread-severity"]);
});

it("a message points at the words, past a BOM, an emoji and a wrapped line", () => {
  const text = `\uFEFF${finding("🔴", [...PROBLEMS.charge.slice(0, 2), "📦 it could\r\npotentially bill twice", "send a key"])}`;
  expect(verify(text).messages).toMatchObject([
    { ruleId: "no-hedging", line: 2, column: 18, endLine: 3, endColumn: 12 },
  ]);
});
