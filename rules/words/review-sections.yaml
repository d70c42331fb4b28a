# Sections that list again what the review says in detail elsewhere.
recap-section: [summary, overview, conclusion, conclusions, verdict, tl;dr, next steps, next step, action items, action item, action plan, action list, actions,
  recommendations, recommendation, priorities, prioritized, prioritised, priority order, priority list, priority matrix, fix order, fix priority, fix plan, remediation plan,
  remediation priority, checklist, roadmap, quick wins, short term, long term, medium term, top, at a glance, assessment, final, overall, todo, to do, statistics, metrics,
  scorecard, rating, score, scores, sign off, phase, index, required fixes, matrix,
  总结, 汇总, 总览, 概览, 概述, 摘要, 结论, 下一步, 行动, 修复优先级, 优先级建议, 优先级排序, 优先级修复, 修复顺序, 修复建议, 修复计划, 整改优先级, 路线图, 任务清单, 待办, 统计, 总体, 评分, 评估, 总评,
  短期, 长期, 优先级清单]

# Sections whose items are no findings, whatever severity stands above them.
praise-section: [strengths, strength, positives, positive, praise, highlights, "what's good", what is good, what works, "what's working", went well, done well, does well,
  looks good, good, well done, lgtm, passed, passing, kudos, commendations, best practices followed, excellent,
  优点, 亮点, 做得好, 做得很好, 良好, 值得肯定, 夸奖, 表扬, 优秀, 优势]

legend-section: [legend, severity levels, severity scale, severity key, severity definitions, severity guide, severity classification, priority levels, rating scale, severity model, review effort, 严重度说明, 优先级说明, 图例, 级别说明, 等级说明, 严重程度说明, 级别定义, 分级标准]

# Sections about an earlier round: their verdicts are not this review's.
history-section: [previous, prior, earlier, last round, history, original, was, 上一轮, 上轮, 上次, 历史, 之前]

# Sections whose findings are open, even inside a Resolved section.
open-section: [new, newly, open, remains, remaining, outstanding, unresolved, unfixed, unaddressed, 未, 待, 新]

# Sections that hold a tool's counts, not the review's.
tool-section: [lint, linter, linting, eslint, clippy, ruff, compiler, build output, npm audit, static analysis, 编译, 静态检查]

# A section that answers the findings above it, and what the review then says of them.
resolution-section: [resolution, resolutions, fixes applied, 修复记录, 处理结果]
