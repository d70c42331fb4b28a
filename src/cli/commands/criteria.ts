import { Option, type Command } from "commander";
import { configMatcher, kindMatcher } from "../../config/edit.js";
import { CRITERIA_FILES } from "../../config/names.js";
import { DIALECTS, TIERS } from "../../criteria/types.js";
import type { CriteriaOptions } from "../../engine/linter.js";
import { LintError } from "../../errors.js";
import { onDemand } from "../../on-demand.js";
import { once } from "../../text/collections.js";
import { didYouMean } from "../../text/wording.js";
import { kindOf } from "../../workspace/files.js";
import { readDocuments } from "../../workspace/paths.js";
import { lintBatch } from "../batch.js";
import { withExample, withLintFlags, type LintFlags } from "../options.js";
import { configFor, printResult, type Host } from "../session.js";

/** As the default command, `criteria` gets a misplaced or misspelt command for its first path. */
function checkNotCommand(program: Command, first = ""): void {
  if (!/^[a-z]+$/.test(first) || program.args[0] === "criteria" || kindOf(first)) return;
  const names = program.commands.map((command) => command.name());
  if (names.includes(first)) throw new LintError("usage", `options go after the command: opc-lint ${first} [options]`);
  const { closest, distance } = onDemand.levenshtein();
  if (distance(first, closest(first, names)) <= 2)
    throw new LintError("not-found", `${first} does not exist, as a path or a command.${didYouMean(first, names)}`);
}

export function addCriteria(program: Command, host: Host): void {
  const command = program
    .command("criteria", { isDefault: true })
    .description("are these acceptance criteria a contract that can be failed?")
    .argument("<paths...>", "files, folders, globs, or - for standard input")
    .addOption(
      new Option("--dialect <name>", "how the criteria are written (default: auto)").choices(["auto", ...DIALECTS]),
    )
    .addOption(
      new Option("--tier <name>", "the quality tier that the criteria must have a baseline for").choices(TIERS),
    );
  withExample(withLintFlags(command), "criteria.md --tier polished", "criteria .").action(
    async (paths: string[], flags: LintFlags & CriteriaOptions) => {
      checkNotCommand(program, paths[0]);
      const config = await configFor(flags, host);
      const isCriteria = once(() => kindMatcher(config, config.criteria, CRITERIA_FILES));
      const deep = (path: string): boolean =>
        (config.criteria !== undefined || path.endsWith(".md")) && isCriteria()(path);
      const inputs = readDocuments(paths, flags.stdinName, {
        deep,
        isIgnored: configMatcher(config, config.ignores ?? []),
      });
      const { tier, dialect, maxWarnings } = flags;
      printResult(
        await lintBatch({ command: "criteria", inputs, flags, options: { tier, dialect, maxWarnings } }, config, host),
        flags,
      );
    },
  );
}
