import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { LintError, messageOf } from "../errors.js";
import { destination, errorCode } from "./files.js";

const cannotWrite = (path: string, error: unknown): LintError =>
  new LintError("unreadable", `${path} cannot be written: ${errorCode(error) || messageOf(error)}`);

/** Writes a file only where there is none, and tells whether it did. */
export function createFile(path: string, text: string): boolean {
  try {
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw cannotWrite(path, error);
  }
}

/** Replaces a file in one step, so that a failure leaves it whole. Its mode, and a link to it, stay. */
export function replaceFile(path: string, text: string): void {
  const target = destination(resolve(path));
  const draft = `${target}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(draft, text, { flag: "wx", mode: statSync(target, { throwIfNoEntry: false })?.mode });
    renameSync(draft, target);
  } catch (error) {
    if (errorCode(error) !== "ENOTDIR" && errorCode(error) !== "EEXIST") rmSync(draft, { force: true });
    throw cannotWrite(path, error);
  }
}
