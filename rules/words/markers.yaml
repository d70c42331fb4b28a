# Severity markers. A word counts only where it is used as a label. `except` phrases hide the markers inside them.
critical:
  words: [🔴, 🚨, 🛑, 🟥, critical, criticals, blocker, blockers, blocking, must fix, must fixes, must be fixed, must address, showstopper,
    showstoppers, severe, fatal, P0, 严重, 致命, 阻塞, 阻断, 阻塞性, 阻断性, 必须修复, 必须修改, 必须改, 必修, 紧急, 关键问题, 关键缺陷,
    严重级别问题, upgraded to critical, raised to critical, escalated to critical, 升级为严重]
  except: [critical path, critical paths, critical section, critical sections, critical thinking, critical files, blocking call,
    blocking calls, blocking io, blocking i/o, fatal error, after critical, critical bug fix, ad blocker, popup blocker, pop up blocker, content blocker]
warning:
  words: [🟡, 🟠, ⚠, 🟨, 🟧, high, major, important, medium, moderate, med, warning, warnings, warn, should fix, should address, P1, P2,
    高, 中, 中等, 一般, 警告, 重要, 高危, 中危, 较高, 中度, 主要问题, 应该修复, 应修复, 应当修复]
  except: [high level, high value, high quality, high availability, high performance, high coverage, high confidence, medium term, major version,
    major changes, major features, important notes, important note, important files, 中期]
suggestion:
  words: [🔵, 💡, 🟢, 🟦, low, minor, minors, nit, nits, nitpick, nitpicks, suggestion, suggestions, info, informational, non blocking, nonblocking,
    non blocker, non blockers, non critical, nice to have, nice to haves, nice to fix, trivial, cosmetic, fyi, P3, P4,
    低, 建议, 非阻塞, 非阻断, 轻微, 低危, 次要, 较低, 轻度, 小问题, 挑剔, 一般建议]
  except: [low level, low hanging, low coupling, minor version, review info, project info]

# Markers that also serve as a caveat, a tip or praise, and so need more evidence than the others.
soft-markers: [⚠, 💡, 🟢, 建议]
