import { fork, type ChildProcess } from "node:child_process";
import type { Fault } from "./check.js";
import type { ReaderName } from "./readers.js";

const HANG_MS = 20_000;
const HEAP_MB = 400;

function answerOf(child: ChildProcess): Promise<Fault | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => child.kill("SIGKILL"), HANG_MS);
    const finish = (fault: Fault | undefined): void => {
      clearTimeout(timer);
      child.off("message", onMessage).off("exit", onExit);
      resolve(fault);
    };
    const onMessage = ({ fault }: { fault?: Fault }): void => finish(fault);
    const onExit = (status: number | null, signal: string | null): void =>
      finish(
        child.killed
          ? { kind: "hang", detail: `no answer in ${HANG_MS / 1000} s`, isCostly: true }
          : {
              kind: "died",
              detail: `ended with ${signal ?? status}; the heap is capped at ${HEAP_MB} MB`,
              isCostly: true,
            },
      );
    child.on("message", onMessage).on("exit", onExit);
  });
}

/** Tries inputs in a capped child process, and starts another when one is lost. */
export class Runner {
  #child: ChildProcess | undefined;

  constructor(
    private readonly reader: ReaderName,
    private readonly base: string,
  ) {}

  async try(text: string): Promise<Fault | undefined> {
    const child = (this.#child ??= await this.#start());
    child.send(text);
    const fault = await answerOf(child);
    if (fault?.isCostly) this.stop();
    return fault;
  }

  stop(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }

  async #start(): Promise<ChildProcess> {
    const child = fork(new URL("child.ts", import.meta.url), [this.reader, this.base], {
      execArgv: [...process.execArgv, `--max-old-space-size=${HEAP_MB}`],
    });
    if (await answerOf(child)) throw new Error("The fuzzer's child process did not start.");
    return child;
  }
}
