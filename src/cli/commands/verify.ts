import type { Command } from "commander";
import { readDocuments } from "../../workspace/paths.js";
import { lintBatch } from "../batch.js";
import {
  codeOptions,
  withBaseFlags,
  withChangeFlags,
  withExample,
  withLintFlags,
  type CodeFlags,
  type LintFlags,
} from "../options.js";
import { configFor, printResult, type Host } from "../session.js";

export function addVerify(program: Command, host: Host): void {
  const command = program
    .command("verify")
    .description("can each of these reviews be trusted?")
    .argument("<paths...>", "files, folders, globs, or - for standard input");
  withExample(withLintFlags(withChangeFlags(withBaseFlags(command))), "verify eval-security.md --format agent").action(
    async (paths: string[], flags: LintFlags & CodeFlags) => {
      const config = await configFor(flags, host);
      const options = { ...codeOptions(flags), maxWarnings: flags.maxWarnings };
      printResult(
        await lintBatch(
          { command: "verify", inputs: readDocuments(paths, flags.stdinName), flags, options },
          config,
          host,
        ),
        flags,
      );
    },
  );
}
