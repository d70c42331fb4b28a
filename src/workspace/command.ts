import * as childProcess from "node:child_process";
import { LintError } from "../errors.js";

export interface CommandOutcome {
  status: number | null;
  signal: string | null;
  timedOut: boolean;
  startError: string | null;
  /** The end of what it printed. */
  log: string;
}

/** Runs a command without a shell, and leaves no process of it behind. */
export function runCommand(command: readonly string[], cwd: string, seconds: number): CommandOutcome {
  const supervisor = require.resolve("#supervisor");
  const { stdout } = childProcess.spawnSync(process.execPath, [supervisor, String(seconds), ...command], {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
  });
  if (!stdout)
    throw new LintError("usage", `the test command "${command[0]}" was interrupted, or could not be started`);
  const outcome = JSON.parse(stdout) as CommandOutcome;
  if (outcome.startError === "ENOENT")
    throw new LintError(
      "not-found",
      `the test command "${command[0]}" was not found; it runs without a shell, so give the program and each argument apart`,
    );
  if (outcome.startError)
    throw new LintError("unreadable", `the test command "${command[0]}" could not be started: ${outcome.startError}`);
  return outcome;
}
