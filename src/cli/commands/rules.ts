import type { Command } from "commander";
import { json } from "../../format/json.js";
import { listRules } from "../../format/rule-docs.js";
import { formatOption, withConfigFlags, withExample, type LintFlags } from "../options.js";
import { print } from "../output.js";
import { linterFor, type Host } from "../session.js";

export function addRules(program: Command, host: Host): void {
  const command = program
    .command("rules")
    .description("list the rules, with the levels that the config gives them")
    .addOption(formatOption(["text", "json"], "text by default"));
  withExample(withConfigFlags(command), "rules").action(async (flags: LintFlags) => {
    const rules = (await linterFor(flags, host)).rules();
    print(flags.format === "json" ? json({ schemaVersion: 1, rules }) : listRules(rules));
  });
}
