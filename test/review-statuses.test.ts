import { describe, expect, it } from "vitest";
import { readReview } from "./support/samples.js";

const criticals = (text) => readReview(`# Review\n\n${text}\n`).counts.critical;
const LEAK = "### 🔴 The token is logged (src/a.ts:3)\n\nAnyone with the log can sign in.\n\n";
const row = (header, cell) =>
  `| # | Severity | Issue | ${header} |\n|---|---|---|---|\n| 1 | Critical | The token is logged (src/a.ts:3) | ${cell} |`;

describe("a status that is partial, denied or taken back leaves a critical open", () => {
  it.each([
    "Fixed only for GET",
    "Fixed for GET only",
    "Fixed in 2 of 3 handlers",
    "Fixed in 2/3 handlers",
    "Fixed in 3f2a1c9, then reverted",
    "Fixed, then reverted",
    "Fixed → reopened",
    "Fixed (incomplete)",
    "Fixed in name only",
    "Fixed in the admin route. The user route still logs it.",
    "Closed without a fix",
    "Closed prematurely",
    "Resolved: no",
    "Resolved? No",
    "已修复（不完整）",
    "已修复一半",
    "已修复：否",
    "已修复，后被回滚",
  ])("%j", (status) => {
    expect(criticals(`${LEAK}**Status:** ${status}`)).toBe(1);
    expect(criticals(`${LEAK}${status}`)).toBe(1);
    expect(criticals(`- 🔴 src/a.ts:3 — The token is logged — ${status}`)).toBe(1);
    expect(criticals(row("Status", status))).toBe(1);
  });

  it.each([
    `${LEAK}- [ ] Fixed`,
    `${LEAK}**Fixed:** No`,
    `${LEAK}**Resolved:** ❌`,
    `${LEAK}**Status:** Fixed\n\n**Update:** reopened, since the patch was reverted`,
    `${LEAK}Fixed in 3f2a1c9.\n\nReopened: the second handler logs it too.`,
    row("Fixed?", "No"),
    row("Status | Retest", "Fixed | Regressed").replace("---|\n", "---|---|\n"),
    row("Status | Retest", "Fixed | ❌ Reproduces").replace("---|\n", "---|---|\n"),
    row("状态 | 复测", "已修复 | 未通过").replace("---|\n", "---|---|\n"),
  ])("%j", (text) => expect(criticals(text)).toBe(1));

  it("and a challenge", () =>
    expect(readReview("### [SEALED → OPEN] Challenge 1: the cache is trusted\n").counts.warning).toBe(1));
});

describe("a word of resolution that speaks of something else leaves a critical open", () => {
  it.each([
    "### 🔴 lodash 4.17.15 allows prototype pollution (package.json:9)\n\n- **Fixed in:** 4.17.21\n- **Fix:** upgrade",
    "- 🔴 package.json:9 — lodash allows prototype pollution, fixed in 4.17.21",
    "- 🔴 package.json:9 — lodash allows prototype pollution (fixed in v4.17.21)",
    "| Severity | Issue | Fixed in |\n|---|---|---|\n| Critical | Prototype pollution (package.json:9) | 4.17.21 |",
    "### 🔴 lodash 4.17.15 allows prototype pollution (package.json:9)\n\n**Status:** fixed in 4.17.21",
    `${LEAK}This is fixed by masking the value.`,
    `${LEAK}> Fixed in 3f2a1c9\n\nThe log line is still there.`,
    "## Fixed\n\n- A slow query\n\nI also noticed:\n\n- 🔴 src/a.ts:3 The token is logged",
    "## Resolved\n\n- A slow query\n\n**Must fix:**\n\n- src/a.ts:3 The token is logged",
    "## 已修复\n\n- 慢查询\n\n另外发现：\n\n- 🔴 src/a.ts:3 令牌写入日志",
    `${LEAK}This was fixed on main, and this change brings it back.`,
    `${LEAK}Fixed in \`login()\`. \`refresh()\` has the same bug.`,
    "Two issues remain:\n\n- 🔴 src/a.ts:3 The token is logged",
    "All earlier issues are fixed:\n\n- 🟡 src/b.ts:1 A slow query\n\n🔴 src/a.ts:3 — The token is logged",
    "- 🔴 src/a.ts:3 — Writes go to a socket that is gone (closed)",
    "### 🔴 Orders can be paid in a final state (closed)\n\nsrc/a.ts:3 does not check the state.",
    "- 🔴 src/a.ts:3 — The state is one of: draft, sent, **closed**",
    "- 🔴 src/a.ts:3 — CSRF 校验：已关闭",
    "### 🔴 鉴权中间件 — 已关闭\n\nsrc/a.ts:3 任何人都能访问后台。",
    "- 🔴 ~~src/old/a.ts:3~~ src/a.ts:9 — The token is logged",
    "- 🔴 ~~The password~~ The token is logged (src/a.ts:3)",
    "## Resolved\n\n- 🟡 src/b.ts:1 A slow query\n\n### Newly introduced\n\n- 🔴 src/a.ts:3 The token is logged",
    "## Resolved\n\n- 🟡 src/b.ts:1 A slow query\n\n### Regressions\n\n- 🔴 src/a.ts:3 The token is logged",
  ])("%j", (text) => expect(criticals(text)).toBe(1));
});

describe("a finding that is back is not merged into its fixed listing", () => {
  const FIXED =
    "| # | Severity | Issue | Status |\n|---|---|---|---|\n| 1 | Critical | The token is logged (src/a.ts:3) | ✅ Fixed |";
  const DETAIL = `### 🔴 The token is logged (src/a.ts:3) — ✅ Fixed\n\n**Fix:** mask it before it is written.`;
  it.each([
    `## Round 1\n\n${FIXED}\n\n## Round 2\n\n${LEAK}**Fix:** mask it`,
    `## Previous findings\n\n${FIXED}\n\n## Findings\n\n${LEAK}**Fix:** mask it`,
    `${FIXED}\n\n## New findings\n\n${LEAK}**Fix:** mask it`,
    `${FIXED}\n\n## Regressions\n\n- 🔴 src/a.ts:3 The token is logged`,
    `${FIXED}\n\n## Findings\n\n- 🔴 src/a.ts:3 The token is logged again`,
    `${FIXED}\n\n## Findings\n\n- 🔴 src/a.ts:3 The password is logged now`,
    `## Earlier\n\n${DETAIL}\n\n## Now\n\n- 🔴 src/a.ts:3 The logged token is back`,
    `## Round 1\n\n${DETAIL}\n\n## Round 2\n\n- 🔴 src/a.ts:3 The token is logged`,
  ])("%j", (text) => expect(criticals(text)).toBe(1));

  it.each([
    `## Summary\n\n${FIXED}\n\n## Details\n\n${LEAK}**Fix:** mask it`,
    `## Summary\n\n- 🔴 src/a.ts:3 The token is logged\n\n## Details\n\n${DETAIL}`,
  ])("but a summary and its detail share their status: %j", (text) => expect(criticals(text)).toBe(0));
});

describe("a critical is resolved", () => {
  it.each([
    `${LEAK}This is now fixed.`,
    `${LEAK}**Status:** Fixed in 3f2a1c9`,
    `${LEAK}**Status:** Closed`,
    `${LEAK}**Current status:** Fixed`,
    "### P0-1: The token is logged — RESOLVED (not an issue)",
    `${LEAK}**Status:** No longer applicable`,
    "- 🔴 The socket is not closed (src/a.ts:3) — ✅ Fixed",
    "- **Critical** A logged token (src/a.ts:3) → now masked, resolved.",
    "## Resolved\n\n**High:**\n\n- A slow query\n\n**Critical:**\n\n- The token is logged",
    "## Previously raised, now addressed\n\n- **[P0]** The token is logged",
    `${LEAK}Thanks, this is fixed now.`,
    "_🔴 Critical_\n\n**The token is logged.**\n\n<details>\n<summary>🤖 Prompt for AI Agents</summary>\n\nMask it.\n\n</details>\n\n✅ Addressed in commit 3f2a1c9",
    "All the issues that I raised in the last review have been addressed:\n\n1. **Critical: a logged token** — masked now.",
    "上一轮的严重问题均已修复：\n\n1. **【严重】令牌写入日志**：已改为打码。",
    "## What was fixed\n\n- **Critical:** a logged token in `src/a.ts:3`",
    row("是否修复", "是"),
    `${LEAK}**Fixed:** Yes`,
    `${LEAK}- [x] Fixed`,
    `${LEAK}**状态**：已在 3f2a1c9 中修复`,
    `${LEAK}**Status:** ✅ Fixed — the log now holds only a hash`,
    "- 🔴 src/a.ts:3 — The token is logged — ✅ Closed",
    "- 🔴 ~~src/a.ts:3 — The token is logged~~",
    "- 🔴 ~~The token is logged~~ (src/a.ts:3)",
    row("Fixed?", "Yes"),
    row("Resolved", "✅"),
    row("Status", "已全部修复"),
    "## Critical Issues (all fixed)\n\n- The token is logged (src/a.ts:3)",
    "## 严重问题（已全部修复）\n\n- 令牌写入日志 (src/a.ts:3)",
    "## Verified fixes\n\n- 🔴 The token is logged (src/a.ts:3)",
    "### CRITICAL — both addressed\n\n- The token is logged (src/a.ts:3)\n- The key is logged (src/a.ts:9)",
    "| Severity | Issue | Status |\n|---|---|---|\n| Critical | The token is logged | ❌ → ✅ |",
  ])("%j", (text) => expect(criticals(text)).toBe(0));
});
