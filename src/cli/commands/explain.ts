import type { Command } from "commander";
import { LintError } from "../../errors.js";
import { json } from "../../format/json.js";
import { pageOf, paragraph } from "../../format/page.js";
import { explainRule } from "../../format/rule-docs.js";
import { didYouMean } from "../../text/wording.js";
import { formatOption, withConfigFlags, withExample, type LintFlags } from "../options.js";
import { print } from "../output.js";
import { linterFor, windowOptions, type Host } from "../session.js";

export function addExplain(program: Command, host: Host): void {
  const command = program
    .command("explain")
    .description("show one rule, with its reason and examples")
    .argument("<rule>")
    .addOption(formatOption(["text", "json"], "text by default"));
  withExample(withConfigFlags(command), "explain no-vague-outcomes").action(async (asked: string, flags: LintFlags) => {
    const rules = (await linterFor(flags, host)).rules();
    const rule = rules.find(({ id }) => id === asked);
    if (!rule)
      throw new LintError(
        "usage",
        `unknown rule "${asked}".${didYouMean(
          asked,
          rules.map(({ id }) => id),
        )}`,
      );
    if (flags.format === "json") return print(json({ schemaVersion: 1, rule }));
    const page = pageOf(windowOptions());
    print(explainRule(rule, 1, (text, lead) => paragraph(text, page, lead).join("\n")));
  });
}
