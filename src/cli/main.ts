import { Command, CommanderError } from "commander";
import { LintError, toLintError } from "../errors.js";
import { json } from "../format/json.js";
import { version } from "../generated/version.js";
import { inert } from "../text/escape.js";
import { runWorker, WORKER_ARGUMENT } from "./batch.js";
import { addChanges } from "./commands/changes.js";
import { addCriteria } from "./commands/criteria.js";
import { addDiff } from "./commands/diff.js";
import { addExplain } from "./commands/explain.js";
import { addFlow } from "./commands/flow.js";
import { addHook } from "./commands/hook.js";
import { addInit } from "./commands/init.js";
import { addPrompt } from "./commands/prompt.js";
import { addReport } from "./commands/report.js";
import { addRules } from "./commands/rules.js";
import { addVerify } from "./commands/verify.js";
import { withExample } from "./options.js";
import { isTerminal, print } from "./output.js";
import type { Host } from "./session.js";

const COMMANDS = [
  addCriteria,
  addVerify,
  addReport,
  addDiff,
  addChanges,
  addFlow,
  addPrompt,
  addHook,
  addRules,
  addExplain,
  addInit,
];
const PRINT_TEXT = ["prompt", "rules", "explain", "init", "hook"];

function program(args: readonly string[], host: Host): Command {
  const root = new Command("opc-lint")
    .description(
      "A linter and gate for the documents of AI coding pipelines. Exit status: 0 passed, 1 did not pass, 2 could not run.",
    )
    .version(version)
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({ writeOut: (text) => print(text), writeErr: () => undefined });
  for (const add of COMMANDS) add(root, host, args);
  return withExample(root, "criteria.md", "report eval-security.md eval-backend.md");
}

/** The format must be known even where the arguments do not parse. */
function wantsJson(args: readonly string[]): boolean {
  const own = args.slice(0, args.includes("--") ? args.indexOf("--") : undefined);
  const asked = own
    .flatMap((arg, at) =>
      arg === "--format" ? [own[at + 1]] : arg.startsWith("--format=") ? [arg.slice("--format=".length)] : [],
    )
    .at(-1);
  const isKnown = /^(?:text|json|agent|github|sarif|mermaid)$/.test(asked ?? "");
  return isKnown ? asked === "json" : !isTerminal(1) && !PRINT_TEXT.includes(args[0] ?? "");
}

function refuse({ code, message }: LintError, args: readonly string[]): void {
  // In a hook, exit status 2 would block the agent for a fault that is not its own.
  process.exitCode = args[0] === "hook" ? 1 : 2;
  if (wantsJson(args)) print(json({ schemaVersion: 1, error: { code, message } }));
  else print(`opc-lint: ${inert(message)}\n`, 2);
}

export async function main(args: readonly string[], host: Host): Promise<void> {
  if (args[0] === WORKER_ARGUMENT) return runWorker(host);
  try {
    await program(args, host).parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) return refuse(toLintError(error), args);
    if (error.exitCode === 0) return;
    const cause =
      error.code === "commander.help" ? "no such command" : error.message.replace(/^error: /, "").replaceAll("\n", " ");
    refuse(new LintError("usage", `${cause} (see opc-lint --help)`), args);
  }
}
