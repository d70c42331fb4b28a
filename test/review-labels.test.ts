import { describe, expect, it } from "vitest";
import { ruleIds } from "./support/project.js";
import { lines, notes, readReview, verify } from "./support/samples.js";

const counts = (text) => readReview(`# Review\n\n${text}\n`).counts;
const PROBLEM = "The token is logged (src/a.ts:3)";

describe("a critical label is read", () => {
  it.each([
    "P0-1:",
    "**P0-1**",
    "P0.1 —",
    "Critical/Security:",
    "Security blocker:",
    "**Hard blocker:**",
    "Still a blocker:",
    "**Still blocking:**",
    "Critical regression:",
    "严重安全漏洞：",
    "【安全-严重】",
    "「严重」",
    "〔严重〕",
    "[Security, Critical]",
    "issue (security, blocking):",
    "**Critical, confidence 95:**",
    "Priority: P0 —",
    "One blocker:",
    "P0-1",
    "**One blocker remains:**",
    "仍有一个阻塞问题：",
    "Line 45: 🔴 Critical —",
    "I found one critical issue:",
    "**Medium, upgraded to Critical:**",
  ])("%j", (label) => {
    expect(counts(`${label} ${PROBLEM}`).critical).toBe(1);
    expect(counts(`- ${label} ${PROBLEM}`).critical).toBe(1);
    expect(counts(`### ${label} ${PROBLEM}\n\nAnyone with the log can sign in.`).critical).toBe(1);
  });

  it.each([
    "### Auth | Critical | The token is logged\n\nSee src/a.ts:3.",
    "### Auth — Critical — The token is logged\n\nSee src/a.ts:3.",
    `## Critical Security & Data Integrity Issues\n\n- ${PROBLEM}`,
    `## Blocking feedback\n\n- ${PROBLEM}`,
    `## Blocker Status (1/1 still open)\n\n| # | Finding | Status |\n|---|---|---|\n| B1 | ${PROBLEM} | ❌ OPEN |`,
    `## 嚴重問題\n\n- ${PROBLEM}`,
    "## Critical\n\n1. The token is logged.\n- It is written at src/a.ts:3.\n- Anyone can read the log.",
    "## Critical\n\n- The handler returns nothing",
    "## Critical\n\n- Config file not found",
    `## 严重级别问题\n\n- ${PROBLEM}`,
    "`45-52`: _⚠️ Potential issue_ | _🔴 Critical_\n\n**The token is logged.**",
    "`src/a.ts:45-52`: _⚠️ Potential issue_ | _🔴 Critical_\n\n**The token is logged.**",
    `![security-critical](https://example.com/security-critical.svg) ![critical](https://example.com/critical.svg)\n\n${PROBLEM}`,
    "- `src/a.ts:3`: the token is written to the log. **Blocking.**",
    "**1. A logged token** — Critical\n`src/a.ts:3` writes it.",
    "### A logged token — Critical, confidence 95\n\n`src/a.ts:3` writes it.",
    "Mostly sound. **Blocker:** `src/a.ts:3` logs the token.",
    `| Check | Result | Notes |\n|---|---|---|\n| Secrets | ❌ Critical | ${PROBLEM} |`,
    "## Critical\n\nTwo issues remain in the login handler.",
    "🔴 The timeout is set to: 0",
    `## W3: src/a.ts\n\n### Findings\n\n| Severity | Issue |\n|---|---|\n| P0 | ${PROBLEM} |`,
    `## One blocker\n\n- ${PROBLEM}`,
    "整体不错。**严重**：`src/a.ts:3` 把令牌写入日志。",
    "Severity levels: 🔴 critical, 🟡 warning, 🔵 suggestion\n\n- 🔴 The token is logged",
    "## Legend\n\n- 🔴 must fix\n- 🔵 nit\n\n🔴 The token is logged",
    "## Critical\n\n- None check missing in the parser",
    "### A logged token\n\n**Severity:** ~~High~~ Critical\nsrc/a.ts:3",
    "🔴 The image is still node:14",
    `### ${PROBLEM}\n\n**Severity:** Medium, upgraded to Critical`,
    `| Issue | Blocking? |\n|---|---|\n| ${PROBLEM} | Yes |\n| A name is unclear | No |`,
    `<table>\n<tr><th>Severity</th><th>Issue</th></tr>\n<tr><td>Critical</td><td>${PROBLEM}</td></tr>\n</table>`,
    "## Critical\n\nNone, except that the token is logged at src/a.ts:3.",
    "## Critical\n\nNo critical issues, but src/a.ts:3 logs the token.",
  ])("%j", (text) => expect(counts(text).critical).toBe(1));

  it("for each item under a file's name", () =>
    expect(
      readReview("## Critical\n\n### src/a.ts\n\n- Line 3: the token is logged\n- Line 9: no guard").findings,
    ).toMatchObject([3, 9].map((line) => ({ severity: "critical", location: { file: "src/a.ts", line } }))));
});

describe("a finding that is listed twice counts once", () => {
  const linesOf = (...text) => readReview(lines(...text)).findings.map(({ line }) => line);

  it("at a heading that only the summary table rates", () =>
    expect(
      linesOf(
        "### 1. The token is logged",
        "",
        "Mask it.",
        "",
        "## Summary",
        "",
        "| # | Severity | Issue |",
        "|---|---|---|",
        "| 1 | High | Token logged |",
      ),
    ).toEqual([1]));

  it("where a task names its id", () =>
    expect(
      linesOf(
        "- 🔴 **B1** The token is logged",
        "",
        "## Critical fixes",
        "",
        "### Task F1: Mask secrets (B1)",
        "",
        "In the logger.",
      ),
    ).toEqual([1]));

  it("but not where that id is fixed", () =>
    expect(linesOf("- 🔴 **B1** The token is logged — ✅ Fixed", "- 🔴 The mask crashes on null (B1)")).toEqual([
      1, 2,
    ]));
});

describe("a clean review has no blocking finding", () => {
  it.each([
    "Nothing to report.",
    "Nothing here.",
    "Nothing to flag.",
    "Not found.",
    "Not applicable.",
    "Clean.",
    "I didn't find anything here.",
    "Nothing blocking from me.",
    "Nothing that should hold up the merge.",
    "_All reported issues have been addressed._",
    "本次改动没有需要修改的地方。",
    "None.\n\n**Overall:** sound work.",
    "无\n\n**总体评价**：结构清楚。",
    "This change introduces no critical issues.",
    "不涉及",
    "不存在",
    "本次改动未引入严重问题。",
    "All resolved.",
    "Both findings of the last round are fixed.",
    "None. I checked:\n\n- the guard at src/a.ts:3\n- the lock at src/b.ts:9",
  ])("%j under a severity", (text) => expect(counts(`## Critical\n\n${text}`).critical).toBe(0));

  it.each([
    "Critical: 2 fixed, 0 open",
    "**Risk:** Low",
    "## Critical (0)\n\nThe login flow is sound.",
    "🚨 **Breaking changes:** None",
    "**Blockers:** None\n**Should fix:** n/a",
    "**Important:** nothing to flag.\n\n**Recommendation:** Approve.",
    "## Estimated review effort\n\n🎯 3 (Moderate) | ⏱️ ~20 minutes",
    "This change fixes a critical bug: the lock at src/a.ts:3 is now taken.",
    "### Security (P0) - PASSED\n\n- [x] The session is checked (src/a.ts:3)\n- [x] Secrets stay out of the log",
    "## P0 checks\n\n- SQL injection: not found\n- Secrets in logs: ✅ PASS",
    "| Priority | Check | Result |\n|---|---|---|\n| P0 | Injection in src/a.ts:3 | ✅ PASS |",
    "## Highlights\n\n### H1. A clear lock order (src/a.ts:3)\n\nGood.\n\n### H2. Tests for each path (src/b.ts:1)\n\nGood.",
    "The critical section at src/a.ts:3 is short: one write.",
    "No blocker: the guard at src/a.ts:3 holds.",
    "Not a blocker: src/a.ts:3 could be shorter.",
    "I checked the critical flows: login (src/a.ts:3) and checkout.",
    "- Previous blocker: fixed at src/a.ts:3",
    "Business critical logic: src/a.ts:3 is unchanged.",
  ])("%j", (text) => expect(counts(text)).toMatchObject({ critical: 0, warning: 0 }));
});

describe("a table that opens with its verdict, and has no header", () => {
  it.each([" OK ", "  OK", " FAIL ", "      "])("keeps the critical below %j", (cell) => {
    const text = `| Verdict |${cell}|\n|---|---|\n| Critical | a.ts:1 the token is logged |`;
    expect(counts(text)).toMatchObject({ critical: 1 });
  });
});

describe("the conclusion", () => {
  it.each([
    ["`VERDICT: FAIL`", "reject"],
    ["Verdict — FAIL", "reject"],
    ["Verdict - FAIL", "reject"],
    ["VERDICT FAIL", "reject"],
    ["VERDICT=FAIL", "reject"],
    ["<verdict>FAIL</verdict>", "reject"],
    ["My verdict is FAIL.", "reject"],
    ["| Verdict | FAIL |\n|---|---|", "reject"],
    ["REVIEW_FAIL", "reject"],
    ["**Verdict (PASS/FAIL):** PASS", "approve"],
    ["Not LGTM yet.", "changes"],
    ["结论：修改后通过", "changes"],
    ["结论：有条件通过", "changes"],
    ["LGTM, ship it", "approve"],
    ["LGTM with nits", "approve"],
    ["Verdict: PASS (12 passed, 0 failed)", "approve"],
    ["Verdict: FAIL → PASS", "approve"],
    ["Verdict: PASS → FAIL", "reject"],
    ["Verdict: PASS (upgraded from FAIL)", "approve"],
    ["Round 1 verdict: FAIL\n\nRound 2 verdict: PASS", "approve"],
    ["## Round 1\n\nVerdict: FAIL\n\n## Round 2\n\nVerdict: PASS", "approve"],
    ["## Round 2\n\nVerdict: FAIL\n\n## Round 1\n\nVerdict: PASS", "reject"],
  ])("%j is %s", (text, stated) => expect(readReview(`# Review\n\n${text}\n`).stated).toBe(stated));
});

describe("a count of findings that were not read stops the gate", () => {
  const rules = (text) => ruleIds(verify(lines(text, "", notes("tester"), "VERDICT: LGTM")));

  it.each(["Found 2 critical, 1 warning.", "**Findings:** 1 critical, 0 high", "🔴 2 · 🟡 1", "Critical: 1 | High: 0"])(
    "%j",
    (text) => expect(rules(text)).toContain("count-matches"),
  );

  it.each([
    "Found 0 critical, 0 warnings.",
    "The last round had 2 critical, 1 warning.",
    "2 critical and 1 high, all fixed.",
    "Critical: 2 (both fixed)",
    "ESLint: 0 errors, 12 warnings.",
    "| Severity | Found | Fixed | Remaining |\n|---|---|---|---|\n| Critical | 1 | 1 | 0 |",
    "npm audit reports 2 critical, 1 high.",
    "## Lint output\n\nWarnings: 12",
  ])("but not %j", (text) => expect(rules(text)).toEqual([]));

  it("as does `issues_found` with no finding", () =>
    expect(ruleIds(verify(lines("---", "status: issues_found", "---", notes("tester"))))).toEqual(["count-matches"]));
});

it("a bracketed 建议 beside a citation is a finding", () =>
  expect(counts("- **[建议]** src/a.ts:3 缓存查询结果").suggestion).toBe(1));

describe("a fix", () => {
  const fixOf = (body) => readReview(`### 🔴 ${PROBLEM}\n\n${body}\n`).findings[0].fix;
  it.each(["Please mask it.", "You can fix this by masking it.", "Masking the value fixes it."])("is %j", (body) =>
    expect(fixOf(body)).toBe(body),
  );
  it.each(["Fix: TBD", "Fix: N/A", "修复：待定"])("is not %j", (body) => expect(fixOf(body)).toBeNull());
});

it.each(["**Role:** security **Round:** 2", "| Key | Value |\n|---|---|\n| Role | security |"])(
  "%j names the role",
  (text) => expect(readReview(text).role).toBe("security"),
);

it.each(["这不可能被绕过", "应尽可能早地校验"])("%j does not hedge", (text) =>
  expect(ruleIds(verify(`🔵 src/a.ts:3 — ${text}`))).not.toContain("no-hedging"),
);

describe("a location", () => {
  const place = (text) => readReview(`🔴 The token is logged, see ${text}\n`).findings[0].location;
  it.each([
    ["@types/x.d.ts:4", "@types/x.d.ts", 4, 4],
    ["pkg\\__init__.py:4", "pkg/__init__.py", 4, 4],
    ["pkg/\\_\\_init\\_\\_.py:4", "pkg/__init__.py", 4, 4],
    ["[a.ts](src/a.ts)：4-6", "src/a.ts", 4, 6],
    ["**src/a.ts**:4", "src/a.ts", 4, 4],
  ])("%j", (text, file, line, endLine) => expect(place(text)).toEqual({ file, line, endLine }));
  it.each(["mysql.prod:3306", "user.id:42"])("is not %j", (text) => expect(place(text)).toBeNull());
});
