import { resolve } from "node:path";
import { LintError } from "../errors.js";
import type { Input } from "../text/source.js";
import { runCommand } from "../workspace/command.js";
import { forwardSlashes, kindOf, MAX_DATA_BYTES, readText } from "../workspace/files.js";
import { readJunit } from "./junit.js";
import type { TestRun } from "./types.js";

export interface TestOptions {
  /** Where the command runs, and what the paths of JUnit files are relative to. */
  base?: string | undefined;
  /** A program and its arguments. It runs without a shell. */
  command?: string[] | undefined;
  /** In seconds; by default 600. */
  timeout?: number | undefined;
  /** JUnit files, by path or with their text. Paths are read after the command. */
  junit?: (string | Input)[] | undefined;
}

export function runTests({ base, command = [], timeout = 600, junit = [] }: TestOptions): TestRun[] {
  const folder = (): string => {
    if (base === undefined) throw new LintError("usage", "a test command or the path of a JUnit file needs a base");
    return base;
  };
  if (!(timeout > 0)) throw new LintError("usage", "the time-out must be a number of seconds above 0");
  const outcome = command.length > 0 ? runCommand(command, folder(), timeout) : undefined;
  // A command that failed may have written no report, and its failure is the news.
  const written = junit.filter(
    (file) => !outcome || outcome.status === 0 || typeof file !== "string" || kindOf(resolve(folder(), file)),
  );
  const reports = written.map((file) =>
    readJunit(
      typeof file === "string"
        ? { path: forwardSlashes(file), text: readText(resolve(folder(), file), file, MAX_DATA_BYTES) }
        : file,
    ),
  );
  return outcome ? [{ kind: "command", command, timeout, ...outcome }, ...reports] : reports;
}
