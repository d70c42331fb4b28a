import { spawnSync } from "node:child_process";
import { times } from "./inputs/random.js";
import { driver } from "./steps.js";
import type { Figure, Side, Step } from "./types.js";

const TIME_LIMIT_MS = 30_000;
const ROW_BUDGET_MS = 1500;

// Extra certificates slow every start of Node, and the options would carry this process's loader along.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };

function isRight(step: Step, stdout: string): boolean {
  try {
    return step.isRight(stdout);
  } catch {
    return false;
  }
}

function runStep(step: Step, cwd: string, nodeFlags: string[]): Figure {
  step.reset?.(cwd);
  const start = performance.now();
  const { status, error, stdout, stderr, output } = spawnSync(process.execPath, [...nodeFlags, ...step.args], {
    cwd,
    env,
    input: step.input,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    maxBuffer: Infinity,
    timeout: TIME_LIMIT_MS,
    killSignal: "SIGKILL",
  });
  const ms = performance.now() - start;
  if (error) throw new Error(ms >= TIME_LIMIT_MS ? `no answer in ${TIME_LIMIT_MS / 1000} s` : error.message);
  if (!step.statuses.includes(status ?? -1) || !isRight(step, String(stdout)))
    throw new Error(
      `wrong answer (exit ${status}) from ${step.args.slice(0, 2).join(" ")}: ${`${stdout}${stderr}`.slice(0, 400)}`,
    );
  return { ms, megabytes: (Number(output[3]) * 1024) / 1e6 };
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function runSide(side: Side, cwd: string, nodeFlags: string[] = []): Figure {
  const figures = side.map((step) => runStep(step, cwd, nodeFlags));
  return { ms: sum(figures.map(({ ms }) => ms)), megabytes: Math.max(...figures.map(({ megabytes }) => megabytes)) };
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sum([sorted[(sorted.length - 1) >> 1] ?? 0, sorted[sorted.length >> 1] ?? 0]) / 2;
}

/** The sides take turns, so that a change in the machine's load falls on all alike. */
export function measure(sides: Side[], cwd: string, wanted: number | undefined): { runs: number; figures: Figure[] } {
  // The first turn takes the memory and warms the file cache. Its time only decides how many turns fit.
  const first = sides.map((side) => runSide(side, cwd, ["--require", driver("peak-memory.cjs")]));
  const runs = wanted ?? Math.max(3, Math.min(21, Math.round(ROW_BUDGET_MS / sum(first.map(({ ms }) => ms)))));
  const turns = times(runs, () => sides.map((side) => runSide(side, cwd).ms));
  return {
    runs,
    figures: first.map(({ megabytes }, at) => ({ megabytes, ms: median(turns.map((turn) => turn[at] ?? 0)) })),
  };
}
