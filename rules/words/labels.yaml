# What may stand beside a marker in a label, as in "Critical Issues (fix before merge)".
finding-nouns:
  one: [issue, finding, bug, problem, concern, defect, flaw, vulnerability, gap, item, error, observation, regression]
  many: [issues, findings, bugs, problems, concerns, defects, flaws, vulnerabilities, gaps, items, errors, risks, observations, fixes,
    improvements, recommendations, comments, notes, changes, enhancements, considerations, actions, points, follow ups, violations, smells, feedback]
  either: [priority, severity, risk, impact, level, levels, 问题, 缺陷, 项, 风险, 优先级, 级别, 级, 等级, 漏洞, 观察, 发现, 隐患, 改进, 优化, 意见, 事项, 类]

label-filler: [a, an, one, two, three, the, and, or, but, of, to, for, in, on, at, is, are, be, it, this, that, these, if, by, with, not, no, new, other, more,
  additional, potential, remaining, found, identified, noted, detected, total, count, all, part, tier, sev, should, must, can, could, may, will,
  would, need, needs, needed, require, requires, required, requiring, recommended, optional, fix, fixing, address, addressing, action,
  attention, correction, before, after, soon, now, later, next, future, first, immediate, immediately, merge, merging, ship, shipping, release,
  deploy, deploying, deployment, production, launch, approval, block, blocks, prior, worth, noting, urgent, urgency, consider, polish, style,
  follow up, sprint, pr, when, possible, time, have, nice, only, code, quality, review, strongly, highly, improvement, list,
  not a blocker, not blocking, not critical, does not block, 不阻塞, 不阻断, 严重程度, 严重级别, 严重等级, 严重性, 严重度,
  一, 二, 三, 四, 五, 六, 七, 八, 九, 十, 个, 条, 处, 的, 第, 共, 性, 与, 和, 及, 或, 需, 需要, 必须, 应, 应该, 应当, 立即, 尽快, 修复, 修改, 处理,
  关注, 可选, 可以, 可, 合并, 上线, 发布, 前, 后, 后续, 遗留, 其他, 潜在, 新, 优先, 代码, 质量, 列表, 清单, 地方, 详情, 详细, 改善, 强烈]

resolved: [fixed, resolved, closed, addressed, withdrawn, retracted, dismissed, remediated, corrected, done, sealed, false positive, false positives,
  false alarm, false alarms, not an issue, non issue, non issues, no longer applies, no longer an issue, fix applied, fixes applied, applied,
  已修复, 已解决, 已关闭, 已处理, 已修正, 已修改, 已修, 已整改, 已撤回, 已完成, 已闭环, 误报, 已执行修复, 已修复的, 已解决的, 修复完成,
  verified fixes, fixes verified, fix verified, fix confirmed, no longer applicable, 已全部修复, 全部已修复, 均已修复, 已全部解决]

# What may follow a word of `resolved` in a status, as in "Fixed in 3f2a1c9".
resolved-details: [in, by, via, with, at, during, on, as of, since, and verified, inline, 于, 在]

# Any of these keeps a finding open, whatever else its status says.
unresolved: [not, never, "isn't", "wasn't", "hasn't", "won't", "can't", cannot, unfixed, unresolved, unaddressed, partly, partially, partial, half, mostly,
  incompletely, incorrectly, still, open, reopened, regressed, regression, pending, deferred, outstanding, to be, should be, must be, needs, need, will be,
  can be, could, would, until, unless, once, when, if, yet, but, except, claimed, claims, supposedly, allegedly, unverified, todo, ❌, ⏳, "?",
  incomplete, prematurely, without a fix, without fix, 未, 没有, 部分, 待, 仍, 尚, 但, 需, 一半, 不完整, 不彻底]

# These say that a fixed finding has come back.
reopened: [reopened, regressed, reproduces, still reproduces, reintroduced, is back, are back, came back, then reverted, later reverted,
  still there, still present, 仍然存在, 仍存在, 仍然会,
  未通过, 再次出现, 又出现, 后被回滚, 重新打开]

# After a status such as "Fixed", a clause that opens with one of these takes it back.
taken-back: [but, however, except, still, not, incomplete, partial, partially, partly, only for, only in, 但, 仍, 不完整, 不彻底, 部分]

# What stands under a severity that has no findings.
nothing-found:
  alone: [none, n/a, nil, nothing, empty, 无, 暂无, 没有, 未发现, 均无, 不适用, 否]
  before-noun: ["no", zero, "0", not any, did not find, "didn't find", 未引入, 不存在, 不涉及]
  # Only as the whole sentence.
  sentence: [nothing to report, nothing to flag, nothing here, not found, not applicable, clean, all clear]

# A remark marked as a suggestion that reports a check as passed.
passed-check: [✅, ✓, ✔, 👍, lgtm, no issue, no issues, no concern, no concerns, no action, no problem, no change needed, no changes needed, is correct,
  are correct, correctly, is fine, are fine, looks good, looks fine, well done, good design, good practice, preserved, within budget, verified,
  passes, pass, clean, none added, no new, 正确, 没问题, 无问题, 良好, 无需修改, 做得好]
passed-check-alone: [good, fine, ok, correct, nice, great, excellent, solid, strong, clean]
