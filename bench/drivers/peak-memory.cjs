// Preloaded in one run that is not timed. It writes the process's peak resident size, in KiB, to descriptor 3.
const { existsSync, readFileSync, writeSync } = process.getBuiltinModule("node:fs");

// On Linux maxRSS starts at the size of the parent, while VmHWM is this program's own.
const peak = () =>
  existsSync("/proc/self/status")
    ? /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]
    : String(process.resourceUsage().maxRSS);

if (process.getBuiltinModule("node:worker_threads").isMainThread) process.on("exit", () => writeSync(3, peak()));
