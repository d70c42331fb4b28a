import type { Command } from "commander";
import { LintError } from "../../errors.js";
import {
  codeOptions,
  repeatable,
  withChangeFlags,
  withExample,
  withLintFlags,
  type CodeFlags,
  type LintFlags,
} from "../options.js";
import { linterFor, printResult, type Host } from "../session.js";

interface Flags extends LintFlags, CodeFlags {
  allow?: string[];
  forbid?: string[];
  junit?: string[];
  timeout?: number;
}

export function addChanges(program: Command, host: Host, args: readonly string[]): void {
  const command = program
    .command("changes")
    .description("did the change stay where it may, with real, passing tests?")
    .usage("[options] [-- <command...>]")
    .argument("[command...]", "a test command, run without a shell once the other rules pass")
    .option("--allow <path>", "a glob, file or folder that may change (repeatable)", repeatable)
    .option("--forbid <path>", "a glob, file or folder that may not (repeatable)", repeatable)
    .option("--junit <file>", "a JUnit XML report that must show passing tests (repeatable)", repeatable)
    .option("--timeout <seconds>", "stop the test command after this long (default: 600)", Number);
  withExample(
    withLintFlags(withChangeFlags(command)),
    "changes --allow src/paywall --allow 'test/**' --forbid '**/*.sql' -- npm test",
  ).action(async (words: string[], flags: Flags) => {
    // The second word of `--allow src test`, or of a glob that the shell expanded, must never be run.
    const afterDashes = args.includes("--") ? args.length - args.indexOf("--") - 1 : 0;
    if (words.length > afterDashes)
      throw new LintError(
        "usage",
        `unexpected argument "${words[0]}": repeat --allow or --forbid for each path, quote globs, and put the test command after --`,
      );
    if (args.includes("--") && words.length === 0) throw new LintError("usage", "there is no test command after --");
    const { allow, forbid, junit, timeout, maxWarnings } = flags;
    const linter = await linterFor(flags, host);
    printResult(
      linter.changes({ ...codeOptions(flags), base: ".", allow, forbid, junit, timeout, maxWarnings, command: words }),
      flags,
    );
  });
}
