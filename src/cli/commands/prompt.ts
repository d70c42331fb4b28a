import { Argument, type Command } from "commander";
import { json } from "../../format/json.js";
import type { PromptOptions } from "../../prompt/prompt.js";
import { formatOption, withConfigFlags, withExample, type LintFlags } from "../options.js";
import { print } from "../output.js";
import { linterFor, type Host } from "../session.js";

export function addPrompt(program: Command, host: Host): void {
  const command = program
    .command("prompt")
    .description("what must an agent be told so that it passes?")
    .addArgument(new Argument("<kind>", "what the agent writes").choices(["criteria", "review"]))
    .option("--role <name>", "security, backend, frontend, tester, devil-advocate, or one of the config's")
    .option("--scope <paths...>", "what the reviewer must read in depth")
    .addOption(formatOption(["text", "json"], "text by default"));
  withExample(withConfigFlags(command), "prompt review --role security --scope src/pay.ts").action(
    async (kind: "criteria" | "review", flags: LintFlags & PromptOptions) => {
      const prompt = (await linterFor(flags, host)).prompt(kind, flags);
      print(flags.format === "json" ? json({ schemaVersion: 1, prompt }) : prompt);
    },
  );
}
