import { Option, type Command } from "commander";
import { configMatcher, kindMatcher } from "../../config/edit.js";
import { CRITERIA_FILES } from "../../config/names.js";
import { DIALECTS, TIERS } from "../../criteria/types.js";
import type { CriteriaOptions } from "../../engine/linter.js";
import { once } from "../../text/collections.js";
import { readDocuments } from "../../workspace/paths.js";
import { lintBatch } from "../batch.js";
import { withExample, withLintFlags, type LintFlags } from "../options.js";
import { configFor, printResult, type Host } from "../session.js";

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
      const config = await configFor(flags, host);
      const isCriteria = once(() => kindMatcher(config, config.criteria, CRITERIA_FILES));
      const deep = (path: string): boolean =>
        (config.criteria !== undefined || path.endsWith(".md")) && isCriteria()(path);
      const inputs = readDocuments(paths, flags.stdinName, {
        deep,
        isIgnored: configMatcher(config, config.ignores ?? []),
      });
      const { tier, dialect, maxWarnings } = flags;
      await printResult(
        await lintBatch({ command: "criteria", inputs, flags, options: { tier, dialect, maxWarnings } }, config, host),
        flags,
      );
    },
  );
}
