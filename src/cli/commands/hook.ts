import { resolve } from "node:path";
import type { Command } from "commander";
import { parseEvent } from "../../adapters/hook-event.js";
import { answerEvent } from "../../adapters/hook.js";
import type { LinterConfig } from "../../engine/linter.js";
import { LintError, toLintError } from "../../errors.js";
import { fileError, MAX_DATA_BYTES, readText } from "../../workspace/files.js";
import {
  defaultBase,
  wholeNumber,
  withBaseFlags,
  withConfigFlags,
  withExample,
  type CodeFlags,
  type ConfigFlags,
  type LintFlags,
} from "../options.js";
import { print } from "../output.js";
import { configFor, type Host } from "../session.js";

async function configWith({ plugins = [] }: LinterConfig, flags: ConfigFlags, host: Host): Promise<LinterConfig> {
  const config = await configFor(flags, host);
  return { ...config, plugins: [...(config.plugins ?? []), ...plugins] };
}

export function addHook(program: Command, host: Host): void {
  const command = program
    .command("hook")
    .description("the same gates from inside Claude Code or Codex; reads the event on standard input")
    .option("--review", "on a subagent's stop or hand-back, verify its message as a review")
    .option("--max-warnings <n>", "block with more warnings", wholeNumber(0));
  withExample(withConfigFlags(withBaseFlags(command)), "hook < event.json").action(
    async (flags: LintFlags & CodeFlags & { review?: boolean }) => {
      const event = parseEvent(readText(0, "the hook event", MAX_DATA_BYTES));
      // The flags' paths are relative to where the hook was started, and the event's to where the agent stands.
      const [config, base] = [flags.config && resolve(flags.config), flags.base && resolve(flags.base)];
      const named = await configFor({ config: false, plugin: flags.plugin }, host).catch(toLintError);
      try {
        process.chdir(event.cwd ?? ".");
      } catch (error) {
        throw fileError(error, `the event's folder ${event.cwd}`);
      }
      const answer = answerEvent(event, {
        config:
          named instanceof LintError
            ? named
            : await configWith(named, { config, rule: flags.rule }, host).catch(toLintError),
        base: base === false ? undefined : (base ?? defaultBase()),
        maxWarnings: flags.maxWarnings,
        review: flags.review ?? false,
      });
      if (answer) print(`${JSON.stringify(answer)}\n`);
    },
  );
}
