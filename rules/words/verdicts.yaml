# Names of the field or section that holds the reviewer's conclusion.
field-verdict: [verdict, verdicts, decision, approval status, review status, review result, review outcome, merge recommendation, merge readiness, gate, 结论, 裁决, 判定, 决定, 审查结果, 评审结果, 审核结果]
# These hold it only at times, so they count where they say nothing else, or where no verdict field speaks.
field-conclusion: [status, result, outcome, recommendation, conclusion, assessment, overall, approval, sign off, bottom line, final thoughts, 状态, 结果, 总评, 总体评价, 整体评价, 最终建议]
# Names that a plain yes or no answers.
field-question: [ready to merge, ready to ship, ready for merge, ready for production, ready for builder, ready for release, production ready, safe to merge, safe to run, safe to ship, approved, mergeable, 是否可合并, 是否通过]

# A `plain` word also occurs in ordinary sentences, so it counts only where it opens the conclusion or is in capitals.
stated-approve:
  phrases: [lgtm, approve, approved, looks good to me, ship it, ready to merge, ready for merge, ready to ship, ready for production, production ready, safe to merge,
    safe to ship, good to merge, good to go, ok to merge, can be merged, mergeable, ready for done, 可合并, 可以合并, 建议合并, 批准, 同意合并, 审查通过, 评审通过, 审核通过, 可以上线, 生产就绪]
  plain: [pass, passed, review pass, review passed, convinced, clean, accept, accepted, ship, ready, 通过]
stated-findings:
  phrases: [issues found, has findings, has issues]
  plain: [findings]
  except: [no issues found, no findings, 0 findings, zero findings, critical issues found, blocking issues found, major issues found, security issues found]
stated-changes:
  phrases: [request changes, requests changes, requesting changes, request change, changes requested, changes required, changes needed, needs work, needs changes, needs change, need changes,
    needs fixes, needs fix, needs revision, needs improvement, needs rework, requires changes, requires fixes, fixes required, revision required, unconvinced, with fixes, with changes, with conditions, do not merge,
    "don't merge", 需修改, 需要修改, 请求修改, 要求修改, 需修复, 需要修复, 退回, has blockers, 需返工, 需整改, 修改后合并, 修改后通过, 修复后通过, 有条件通过, 修复后合并, 不建议合并, 不可合并, 不能合并, 暂不合并]
  plain: [iterate, revise, rework, concerns, in progress, hold]
stated-reject:
  phrases: [不通过, 未通过, 不予通过, 驳回]
  plain: [fail, failed, review fail, review failed, fatal, reject, rejected, no go, block, 拒绝]
stated-blocked:
  plain: [blocked, 受阻]

# In a conclusion that names no verdict, these ask for changes.
stated-conditions: [before merge, before merging, before shipping, before release, before approval, before deploying, before it can, before this can, before deployment, before production, require remediation, requires significant changes, after addressing, after fixing,
  must be fixed, must be addressed, not production ready, not ready for production, not ready to merge, can be merged once, block production, 合并前, 立即修复, 修复后]
negations: [not, "no", never, cannot, "can't", "won't", "don't", "isn't", non, without, nothing, 不, 未, 无, 非, 没有, 不能, 无法, 不予]
answer-yes: ["yes", 是]
answer-no: ["no", not yet, 否]
all-resolved: [issues have been resolved, issues have been fixed, issues have been addressed, findings have been resolved, findings have been addressed, findings remain, issues remain, blockers remain, all findings resolved, all issues resolved, all findings are resolved, all issues are resolved, 全部已修复, 均已解决, 均已修复]
