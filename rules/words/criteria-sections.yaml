section-outcomes: [outcomes, outcome, expected outcomes, desired outcomes, key outcomes, expected results, 预期结果, 成果, 预期成果, 期望结果]
# These stand in where there is no Outcomes section.
section-acceptance: [acceptance criteria, acceptance criterion, success criteria, definition of done, dod, done criteria, completion criteria, exit criteria, done when,
  acceptance, acceptance checklist, conditions of satisfaction, measurable outcomes, 验收标准, 验收条件, 验收准则, 验收清单, 成功标准, 完成标准, 完成定义, 完成的定义]
section-verification: [verification, verifications, verification plan, verification method, verification methods, verification steps, how to verify, verify, verified by,
  验证, 验证方式, 验证方法, 验收方式, 验收方法]
section-quality: [quality constraints, quality constraint, constraints, quality requirements, non functional requirements, 质量约束, 质量要求, 约束条件]
section-scope: [out of scope, non goals, nongoals, non goal, not in scope, exclusions, 范围外, 不在范围内, 非目标, 超出范围, 范围之外]
section-baseline: [quality baseline, 质量基线]

# What the documents of Spec Kit, Kiro and OpenSpec are known by.
section-scenarios: [acceptance scenarios, acceptance scenario, 验收场景, 接受场景]
spec-kit-headings: [feature specification, user scenarios, functional requirements, measurable outcomes, key entities, 功能规格, 功能规范, 用户场景, 功能需求, 功能性需求, 关键实体]
kiro-headings: [requirement, requirements, 需求]
user-story: [user story, 用户故事]
openspec-requirement: [requirement, 需求]
openspec-scenario: [scenario, 场景]

tier-functional: [functional, 可用]
tier-polished: [polished, 精致]
tier-delightful: [delightful, 惊艳]
