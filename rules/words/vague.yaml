# Subjective words. Each group has its own hint in the rule `no-vague-outcomes`.
vague:
  speed: [fast, faster, quick, quickly, rapid, rapidly, speedy, performant, efficient, efficiently, responsive, promptly, timely, instantly, instantaneous, lightweight, scalable,
    optimal, optimally, high performance, good performance, acceptable performance, low latency, noticeable, noticeably, without lag, fast loading,
    很快, 快速, 迅速, 高效, 及时, 高性能, 响应快, 性能良好, 无明显, 明显延迟, 卡顿]
  ease: [intuitive, intuitively, user friendly, friendly, easy, easily, effortless, effortlessly, convenient, straightforward, seamless, seamlessly, smooth, smoothly, usable, ergonomic,
    frictionless, self explanatory, good usability, good user experience, better user experience, great user experience, good ux, understandable, discoverable, comfortable, comfortably, naturally,
    友好, 流畅, 直观, 易用, 易于, 易懂, 方便, 便捷, 轻松, 无缝, 顺畅, 平滑, 丝滑, 简便, 良好, 用户期望, 舒适]
  looks: [clean, cleanly, modern, beautiful, elegant, attractive, appealing, polished, professional, sleek, nice, nicely, pleasant, pleasing, delightful, engaging, stylish, refined,
    sophisticated, subtle, cozy, premium, prominent, prominently, readable, readability, legible, uncluttered, aesthetic, visually distinct, well organized, well structured, well designed,
    专业, 美观, 简洁, 漂亮, 优雅, 现代化, 大方, 精美, 整洁, 醒目, 协调, 易读]
  strength: [robust, robustly, secure, reliable, reliably, resilient, maintainable, flexible, extensible, high quality, best practices, best practice, production ready, intelligent,
    intelligently, 健壮, 可靠, 稳定, 安全可靠, 灵活, 高质量, 最佳实践, 可维护, 智能地]
  # These leave the behaviour unsaid, so they pass where the sentence goes on to spell it out.
  unsaid: [appropriate, appropriately, reasonable, reasonably, adequate, adequately, sufficient, suitable, acceptable, sensible, gracefully, graceful, securely, clear, clearly, meaningful, helpful,
    useful, informative, actionable, descriptive, comprehensive, proper, effectively, significantly, excessive, as appropriate, as necessary, where possible, if possible,
    适当, 合理, 合适, 恰当, 清晰, 清楚, 足够, 妥善, 尽量, 尽可能, 显著, 有意义, 有用, 完善]
  except: [fail fast, fails fast, failing fast, fast forward, fast path, fast refresh, fast mode, quick start, quick action, quick actions, quick add, quick access, quick reply, quick filter, rapid succession,
    clean up, cleans up, clean checkout, clean clone, clean install, clean build, clean state, clean slate, clean environment, clean working, clean tree, clean exit, clean shutdown,
    clean architecture, clean the, clean all, to clean, shall clean, must clean, lint clean, build clean, core clean, tree is clean, exits cleanly, exit cleanly, builds cleanly,
    compiles cleanly, applies cleanly, passes cleanly, pass cleanly, secure cookie, secure flag, secure attribute, secure storage, secure context, secure enclave, secure random,
    cryptographically secure, secure the, secure boot, secure shell, secure and httponly, httponly and secure, make clean, friendly name, readable only, readable by, world readable, graceful shutdown, graceful termination, graceful restart, graceful stop, graceful disconnect, graceful disconnects,
    shut down gracefully, shuts down gracefully, shall clear, must clear, should clear, will clear, to clear, can clear, not clear, and clear the, or clear, they clear, i clear, clear the, clear all,
    clear any, clear it, clear its, clear their, clear a, clear button, clear cache, clear filters, clear filter, clear history, clear completed, clear search, clear selection, clear text, clicks clear,
    human readable, machine readable, readable stream, modern browsers, modern browser, premium user, premium users, premium plan, premium tier, premium subscription, premium features,
    smooth scrolling, smooth scroll, remains responsive, remain responsive, the appropriate, the proper, proper noun,
    快速排序, 快速失败, 快速开始, 快速入门, 快速添加, 优雅关闭, 优雅退出, 优雅停机, 稳定版, 稳定排序, 清晰度, 友好名称]

# After a word of the group `unsaid`, these begin to spell the behaviour out.
spelling-out: [e.g., i.e., such as, for example, including, includes, by, using, indicating, indicates, explaining, stating, listing, showing, naming, identifying, describing, specifying, containing,
  which, why, that names, that lists, 例如, 如, 包括, 包含, 说明, 指出]

# What follows the last of these in a scenario is its result; what stands before is the setting.
result-openers: [then, shall, 那么, 则]
setting-openers: [given, when, if, while, where, 假设, 给定, 当, 如果]
