import type { Command } from "commander";
import { readDocuments, readOne } from "../../workspace/paths.js";
import {
  codeOptions,
  repeatable,
  wholeNumber,
  withBaseFlags,
  withChangeFlags,
  withExample,
  withLintFlags,
  type CodeFlags,
  type LintFlags,
} from "../options.js";
import { linterFor, printResult, type Host } from "../session.js";

interface Flags extends LintFlags, CodeFlags {
  previous?: string[];
  round?: number;
  criteria?: string;
  author?: string;
  irreversible?: boolean;
}

export function addReport(program: Command, host: Host): void {
  const command = program
    .command("report")
    .description("given this round of reviews, may the change go on?")
    .argument("<paths...>", "the reviews: files, folders, globs, or - for standard input")
    .option("--previous <path>", "the reviews of the round before (repeatable)", repeatable)
    .option("--round <n>", "this round's number (default: 1)", wholeNumber(1))
    .option("--criteria <file>", "the acceptance criteria of the change")
    .option("--author <name>", "who wrote the change, and so may not review it")
    .option("--irreversible", "the change cannot be undone, and needs a devil's advocate");
  withExample(
    withLintFlags(withChangeFlags(withBaseFlags(command))),
    "report eval-security.md eval-backend.md",
    "report round-2 --previous round-1 --round 2",
  ).action(async (paths: string[], flags: Flags) => {
    const { previous = [], round, criteria, author, irreversible, maxWarnings, stdinName } = flags;
    const linter = await linterFor(flags, host);
    const reviews = readDocuments(paths, stdinName);
    const options = {
      ...codeOptions(flags),
      previous: readDocuments(previous, stdinName),
      criteria: criteria === undefined ? undefined : readOne(criteria),
      round,
      author,
      irreversible,
      maxWarnings,
    };
    printResult(linter.report(reviews, options), flags);
  });
}
