# The names of a finding's fields and of table columns.
field-severity: [severity, sev, severity level, criticality, 严重程度, 严重级别, 严重等级, 严重性, 严重度, 问题级别, 问题等级]
# These rate a finding only where nothing else does.
field-rating: [priority, level, risk level, risk, impact, rating, type, 优先级, 级别, 等级, 风险等级, 风险级别, 风险, 类型, 优先]
field-location: [file, files, file(s), file:line, file/line, location, locations, where, path, affected file, affected files, source, component,
  位置, 文件, 档案, 文件位置, 涉及文件, 代码位置, 文件路径, 路径]
field-line: [line, lines, line(s), line number, line numbers, 行, 行号]
field-problem: [issue, problem, finding, description, details, detail, observation, what, "what's wrong", bug, concern, title, summary, defect,
  vulnerability, comment, 问题, 描述, 问题描述, 说明, 现象, 现状, 详情, 缺陷, 标题, 内容, 摘要, 问题说明]
field-reasoning: [reasoning, reason, why, why it matters, why this matters, why it mattered, rationale, impact, effect, risk, threat, consequence, consequences, cause,
  root cause, analysis, explanation, scenario, exploit, attack, 原因, 理由, 影响, 风险, 后果, 分析, 危害, 根因]
field-fix: [fix, fixes, fix options, recommendation, recommendations, recommended, recommend, suggestion, suggestions, suggested, suggest, solution, remediation,
  remedy, mitigation, action, how to fix, proposed, required change, should be, better, after, resolution, improvement, correction,
  修复, 建议, 修改, 方案, 修复建议, 建议修复, 建议修改为, 整改, 解决, 改进, 改为, 修法]
field-status: [status, current status, fix status, state, resolution, outcome, result, disposition, update, 状态, 修复状态, 复核结果, 复审结果, 处理结果, 结论, 结果]
field-other: [evidence, code, current, current code, before, example, examples, note, notes, category, confidence, effort, likelihood, complexity, reference,
  references, repro, reproduction, steps to reproduce, proof, context, expected, actual, test, verification, option, step, id, cwe, owasp, snippet, prompt for ai agents,
  证据, 代码, 当前代码, 示例, 备注, 注意, 验证, 类别, 分类, 参考, 复现, 延伸说明]
field-count: [count, counts, total, number, num, qty, found, open, issues, findings, 数量, 个数, 问题数, 数目, 总数, 问题数量]
field-meaning: [meaning, definition, criteria, 含义, 定义, 标准]

field-role: [role, 角色]
field-reviewer: [reviewer, agent, reviewed by, 审查人, 审查者, 审查员, 评审人, 审核人]

# The four fields of a devil's advocate's challenge.
challenge-assumption: [assumption under attack, assumption, 被攻击的假设, 假设]
challenge-scenario: [failure scenario, 失败场景]
challenge-proof: [what would convince me, 什么能说服我, 说服条件]
challenge-consequence: ["if i'm right", if i am right, 如果我是对的]
challenge-names: [challenge, 挑战, 质疑]
advocate-roles: [devil advocate, devils advocate, "devil's advocate", tenth man, 第十人]

# A sentence that plainly says what to change opens with one of these verbs, or holds one of these phrases.
fix-verbs: [add, use, remove, replace, change, move, rename, wrap, delete, drop, extract, validate, check, guard, reject, return, pass, set, make, call,
  send, bind, escape, ensure, require, switch, update, implement, introduce, store, throw, log, handle, convert, split, cap, limit, avoid, stop, restore,
  revert, either, prefer, consider, suggest, recommend, fix, parameterize, sanitize, hash, await, close, document, include, keep, do not, "don't", please]
fix-phrases: [should be, should use, should add, should check, should return, should validate, should call, should not, must be, must use, needs to, need to,
  instead, the fix is, to fix, fix by, can fix, fixes it, fixes this, recommend, 建议, 应该, 应当, 应改, 应使用, 改为, 改成, 改用, 需要, 请]
