import type { Command } from "commander";
import { readDocuments } from "../../workspace/paths.js";
import { withExample, withLintFlags, type LintFlags } from "../options.js";
import { linterFor, printResult, type Host } from "../session.js";

export function addDiff(program: Command, host: Host): void {
  const command = program
    .command("diff")
    .description("is the fix loop going in circles?")
    .argument("<before>", "a review, or a folder of them")
    .argument("<after>", "the same for the next round");
  withExample(withLintFlags(command), "diff round-1 round-2").action(
    async (before: string, after: string, flags: LintFlags) => {
      const { stdinName, maxWarnings } = flags;
      const linter = await linterFor(flags, host);
      printResult(
        linter.diff(readDocuments([before], stdinName), readDocuments([after], stdinName), { maxWarnings }),
        flags,
      );
    },
  );
}
