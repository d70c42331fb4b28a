impossible-to-fail: [works as expected, work as expected, working as expected, as expected, as intended, as designed, should work, must work, just works, it works, works well, work well, works fine,
  properly, correctly, functions normally, function normally, works normally, work normally, without issues, without issue, without problems, without any issues, no issues,
  fully functional, is functional, remains functional, remain functional, still works, still work, continues to work, continue to work,
  displays correctly, display correctly, displayed correctly, renders correctly, render correctly, rendered correctly, displays properly, display properly, renders properly, render properly,
  正常工作, 工作正常, 符合预期, 按预期, 功能正常, 正常运行, 运行正常, 正常使用, 正常显示, 显示正常, 正常运作, 一切正常, 均正常, 都正常, 正确处理, 正确工作, 没有问题, 无问题]

# Verbs that say what is shown, returned or stored.
observable: [return, returns, returned, show, shows, shown, showing, display, displays, displayed, displaying, appear, appears, store, stores, stored, save, saves, saved, persist, persists, persisted,
  write, writes, written, print, prints, printed, logs, logged, send, sends, sent, emit, emits, redirect, redirects, redirected, reject, rejects, rejected, lists, listed, contain, contains,
  include, includes, create, creates, created, delete, deletes, deleted, remove, removes, removed, escape, escapes, escaped, encode, encodes, encoded, parse, parses, parsed, calculate, calculates,
  calculated, computes, computed, sort, sorts, sorted, match, matches, equals, exits, throws, raises, retrieve, retrieves, extract, extracts, convert, converts, identifies, identify, resolves, increments, close, closes, closed, release, releases, released, clean up, cleans up, cleaned up,
  返回, 显示, 展示, 存储, 保存, 写入, 输出, 跳转, 提示, 生成, 发送, 删除, 包含, 记录]

manual-check: [manual inspection, manual check, manual checks, manual review, manual test, manual tests, manual testing, manual verification, manual qa, manually, visual inspection, visual check,
  visual review, visual confirmation, visually inspect, visually confirm, visually check, visually verify, by eye, eyeball, eyeballing, looks correct, look correct, looks good, looks right, looks fine, looks ok,
  code review, code reviewed, peer review, peer reviewed, by inspection, read the code, try it out, spot check,
  人工检查, 人工验证, 人工确认, 人工审核, 人工测试, 手动检查, 手动验证, 手动测试, 手动确认, 手动操作, 手动, 目测, 目视, 肉眼, 人眼, 代码审查, 代码评审, 看起来]
# In an outcome these name the feature as often as the check.
manual-feature: [manually, 手动, 手动操作, 手动确认, 人工审核, 人工确认, code review, manual review, 代码审查, 代码评审, 看起来]
automated-check:
  words: [test, tests, assert, asserts, asserted, assertion, script, benchmark, ci, curl, grep, npm, npx, pytest, jest, vitest, playwright, cypress, k6, wrk, lighthouse, axe, cargo,
    make check, yarn, pnpm, 测试, 断言, 脚本, 命令, 自动化]
  except: [no test, no tests, no automated test, no automated tests, without tests, 测试人员]

placeholders:
  # Markers only in capitals or before a colon: "a todo list" is not one.
  capitals: [TODO, FIXME, XXX]
  any-case: [TBD, TBC, TBA, needs clarification, to be determined, to be decided, to be defined, "???", 待定, 待补充, 待澄清, 需要澄清]
  except: [todo list, todo lists, todo item, todo items, todo app, todo comments, todo comment, no todo, todo status, todo column, from todo, to todo, in todo]

failure-modes:
  words: [error, errors, fail, fails, failed, failure, failures, failing, invalid, reject, rejects, rejected, refuse, refuses, refused, denied, denies, timeout, timeouts, time out, times out, timed out,
    unauthorized, unauthenticated, forbidden, not found, missing, malformed, expired, wrong, exception, crash, crashes, fallback, falls back, retry, retries, unavailable, unreachable, offline, exceeds, corrupt,
    "400", "401", "403", "404", "409", "410", "413", "422", "429", "502", "503", "504", 4xx, 5xx, http 500, status 500, returns 500,
    throws, insufficient, 错误, 失败, 异常, 无效, 超时, 拒绝, 非法, 不存在, 不足, 报错, 过期, 重试]
  except: [400 ms, 400 px, 400 kb, 400 mb]

pipeline: [pipeline, pipelines, cron, cronjob, scheduled job, webhook, webhooks, deploy, deploys, deployment, deployments, ci/cd, 流水线, 定时任务, 部署]
live-trigger: [end to end, e2e, live trigger, live verification, triggers it live, triggered live, real push, real trigger, real event, real delivery, 端到端, 真实触发, 实际触发]

# A quantity is a number with a unit, with a comparison, or with the thing that it counts.
units: [ms, s, sec, secs, m, min, mins, h, hr, hrs, px, pt, dp, em, rem, kb, mb, gb, tb, kib, mib, gib, fps, hz, rps, qps, k, x, u]
number-words: [zero, two, three, four, five, six, seven, eight, nine, ten, twelve, twenty, hundred, thousand, one second, one click, one minute, single click, single tap,
  一秒, 两秒, 三秒, 五秒, 十秒, 一分钟, 两次, 三次, 三步, 两步]
comparisons: ["<", ">", "≤", "≥", "=", "±", under, over, below, above, within, than, least, most, up to, max, maximum, minimum, exactly, between, 小于, 大于, 超过, 低于, 高于, 至少, 最多, 不到, 达到]
# A number after one of these names a thing and counts nothing.
numbered-things: [step, phase, story, epic, task, version, tier, requirement, section, sprint, ac, oauth, android, ios, python, node, java, react, vue, windows, 第, 步骤, 阶段, 需求, 版本]
standards: [wcag, iso, rfc, owasp, fips, nist, pci dss, tls, aes, bcrypt, argon2, section 508]

# Words that say nothing of what a sentence is about.
stop-words: [a, an, the, and, or, but, of, to, for, in, on, at, by, as, is, are, was, were, be, been, it, its, this, that, these, with, from, so, if, when, then, than, has, have, had, can, will, would,
  should, still, again, also, which, into, not, "no", does, do, there, any, all, now]
