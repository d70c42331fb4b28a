import type { Command } from "commander";
import { json } from "../../format/json.js";
import { ruleTable } from "../../format/rule-table.js";
import { formatOption, withConfigFlags, withExample, type LintFlags } from "../options.js";
import { print } from "../output.js";
import { linterFor, windowOptions, type Host } from "../session.js";

export function addRules(program: Command, host: Host): void {
  const command = program
    .command("rules")
    .description("list the rules, with the levels that the config gives them")
    .addOption(formatOption(["text", "json"], "text by default"));
  withExample(withConfigFlags(command), "rules").action(async (flags: LintFlags) => {
    const rules = (await linterFor(flags, host)).rules();
    if (flags.format === "json") print(json({ schemaVersion: 1, rules }));
    else print(ruleTable(rules, windowOptions()));
  });
}
