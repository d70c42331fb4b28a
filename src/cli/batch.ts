import * as os from "node:os";
import * as v8 from "node:v8";
import * as threads from "node:worker_threads";
import { Linter, type CriteriaOptions, type LinterConfig, type VerifyOptions } from "../engine/linter.js";
import { details, resultOf } from "../engine/result.js";
import { LintError, toLintError, type ErrorCode } from "../errors.js";
import type { Result } from "../generated/result.js";
import type { Input } from "../text/source.js";
import type { ConfigFlags } from "./options.js";
import { progressLine } from "./output.js";
import { configFor, type Host } from "./session.js";

/** Documents that are each linted on their own, and so can be shared out among threads. */
export interface Batch {
  command: "criteria" | "verify";
  inputs: Input[];
  flags: ConfigFlags;
  options: CriteriaOptions & VerifyOptions;
}

interface Share extends Batch {
  /** How many documents all threads have finished. */
  done: Int32Array;
}

type Answer = { result: Result } | { error: { code: ErrorCode; message: string } };

/** No command line can hold a zero byte, so no user can pass this. */
export const WORKER_ARGUMENT = "\0worker";

/** A thread must start and warm up before it helps, which only this much text repays. */
const CHARACTERS_PER_THREAD = 1_000_000;
const MOST_THREADS = 4;

function lintShare(
  { command, inputs, options, done }: Share,
  config: LinterConfig,
  onProgress?: (count: number) => void,
): Answer {
  const onDocument = (): void => {
    const count = Atomics.add(done, 0, 1) + 1;
    onProgress?.(count);
  };
  try {
    return { result: new Linter(config)[command](inputs, { ...options, onDocument }) };
  } catch (error) {
    const { code, message } = toLintError(error);
    return { error: { code, message } };
  }
}

export async function runWorker(host: Host): Promise<void> {
  const share = threads.workerData as Share;
  threads.parentPort?.postMessage(lintShare(share, await configFor(share.flags, host)));
}

const inThread = (workerData: Share, host: Host): Promise<Answer> =>
  new Promise((resolve, reject) =>
    new threads.Worker(host.launcher, { argv: [WORKER_ARGUMENT], workerData })
      .once("message", resolve)
      .once("error", reject),
  );

/** Runs of about equal size, in the order given. */
function shareOut(inputs: readonly Input[]): Input[][] {
  const total = inputs.reduce((sum, { text }) => sum + text.length, 0);
  const worthwhile = Math.min(Math.floor(total / CHARACTERS_PER_THREAD), MOST_THREADS);
  const count = worthwhile < 2 ? 1 : Math.min(worthwhile, os.availableParallelism());
  const shares: Input[][] = [];
  let before = 0;
  for (const input of inputs) {
    (shares[Math.floor((before * count) / (total + 1))] ??= []).push(input);
    before += input.text.length;
  }
  return shares.filter(Boolean);
}

/** Gives the result of one `Linter` call on all the documents, or the first error that the call would meet. */
export async function lintBatch(batch: Batch, config: LinterConfig, host: Host): Promise<Result> {
  const done = new Int32Array(new SharedArrayBuffer(4));
  const [own = [], ...others] = shareOut(batch.inputs);
  // Each thread compiles the same code for itself, and inlining costs a sixth more time there than it saves.
  if (others.length > 0) v8.setFlagsFromString("--no-turbo-inlining");
  const pending = others.map((inputs) => inThread({ ...batch, inputs, done }, host));
  const progress = progressLine(batch.inputs.length);
  const answers = [lintShare({ ...batch, inputs: own, done }, config, progress.show), ...(await Promise.all(pending))];
  progress.clear();
  const results = answers.map((answer) => {
    if ("error" in answer) throw new LintError(answer.error.code, answer.error.message);
    return answer.result;
  });
  const whole = resultOf(
    batch.command,
    results.flatMap(({ messages }) => messages),
    results.flatMap(({ documents }) => documents),
    batch.options.maxWarnings,
  );
  details.set(whole, { inputs: batch.inputs, rules: details.get(results[0] ?? whole)?.rules ?? new Map() });
  return whole;
}
