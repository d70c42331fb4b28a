// A program of its own, between the synchronous linter and a test command. It can wait for signals and timers, and so
// end the command's whole process group on a time-out, on an interrupt, and when the linter itself is killed.
import { spawn, spawnSync } from "node:child_process";
import type { CommandOutcome } from "./command.js";

const LOG_BYTES = 16_384;
const [seconds = "", program = "", ...args] = process.argv.slice(2);
const linter = process.ppid;
const isWindows = process.platform === "win32";
const child = spawn(program, args, { detached: !isWindows, stdio: ["ignore", "pipe", "pipe"] });
let log = Buffer.alloc(0);
let timedOut = false;

function endGroup(): void {
  if (child.pid === undefined) return;
  try {
    if (isWindows) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
    else process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group has ended already.
  }
}

function finish(outcome: Partial<CommandOutcome>): void {
  const whole: CommandOutcome = {
    status: null,
    signal: null,
    startError: null,
    timedOut,
    log: log.toString(),
    ...outcome,
  };
  process.stdout.write(JSON.stringify(whole), () => process.exit());
}

function abandon(): void {
  endGroup();
  process.exit(1);
}

for (const stream of [child.stdout, child.stderr]) {
  stream.on("data", (chunk: Buffer) => (log = Buffer.concat([log, chunk]).subarray(-LOG_BYTES)));
}
child.on("error", ({ code, message }: NodeJS.ErrnoException) => finish({ startError: code ?? message }));
child.on("exit", (status, signal) => {
  clearTimeout(deadline);
  endGroup();
  // A process that left the group may hold the pipes open for ever.
  const lastCall = setTimeout(() => finish({ status, signal }), 500);
  child.on("close", () => {
    clearTimeout(lastCall);
    finish({ status, signal });
  });
});
const deadline = setTimeout(
  () => {
    timedOut = true;
    endGroup();
  },
  Math.min(Number(seconds) * 1000, 2 ** 31 - 1),
);
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) process.on(signal, abandon);
setInterval(() => process.ppid !== linter && abandon(), 100);
