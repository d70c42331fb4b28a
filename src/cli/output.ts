import { fstatSync, writeSync } from "node:fs";
import { errorCode, waitIfBusy } from "../workspace/files.js";

/** `process.stdout` takes milliseconds to set up, so it is touched only where a terminal is possible. */
export const isTerminal = (descriptor: 1 | 2): boolean =>
  fstatSync(descriptor).isCharacterDevice() && (descriptor === 1 ? process.stdout : process.stderr).isTTY === true;

/** Writes all of a text, however slow the pipe. A reader that has gone away is no error. */
export function print(text: string, descriptor: 1 | 2 = 1): void {
  if (isTerminal(descriptor)) return void (descriptor === 1 ? process.stdout : process.stderr).write(text);
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      if (errorCode(error) === "EPIPE") return;
      waitIfBusy(error);
    }
  }
}

const QUIET_MS = 1000;
const REFRESH_MS = 100;

/** A count on the terminal's last line, once a run has taken long enough to wonder about. */
export function progressLine(total: number): { show: (done: number) => void; clear: () => void } {
  let due = Date.now() + QUIET_MS;
  let isShown = false;
  return {
    show(done) {
      if (Date.now() < due || !isTerminal(1) || !isTerminal(2)) return;
      [due, isShown] = [Date.now() + REFRESH_MS, true];
      print(`\r${done} of ${total} documents`, 2);
    },
    clear: () => void (isShown && print("\r\u001B[K", 2)),
  };
}
