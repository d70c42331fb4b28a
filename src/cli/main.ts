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

/** A second reader would get nothing, and take that for an empty document. */
function checkStdinOnce(command: Command): void {
  const { patch, previous, criteria, state } = command.opts<Record<string, string | string[] | undefined>>();
  // The arguments of `changes` are a test command's own.
  const paths = command.name() === "changes" ? [] : (command.processedArgs as (string | string[])[]);
  if ([...paths, patch, previous, criteria, state].filter((given) => [given].flat().includes("-")).length > 1)
    throw new LintError("usage", "standard input can be read only once, and - is given for two things");
}

function program(args: readonly string[], host: Host): Command {
  const root = new Command("opc-lint")
    .description(
      "A linter and gate for the documents of AI coding pipelines. Exit status: 0 passed, 1 did not pass, 2 could not run.",
    )
    .version(version)
    .exitOverride()
    .enablePositionalOptions()
    .hook("preAction", (_, command) => checkStdinOnce(command))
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
  const line = `opc-lint: ${inert(message.replace(/\n\s*/g, " "))}\n`;
  // The fault may be that the output cannot be written, as on a full disk. The exit status says the rest.
  const isPrinted = wantsJson(args) && tryPrint(json({ schemaVersion: 1, error: { code, message } }), 1);
  if (!isPrinted) tryPrint(line, 2);
}

function tryPrint(text: string, descriptor: 1 | 2): boolean {
  try {
    print(text, descriptor);
    return true;
  } catch {
    return false;
  }
}

function usageError({ code, message }: CommanderError, root: Command, [first]: readonly string[]): LintError {
  const help = root.commands.some((command) => command.name() === first) ? `${first} --help` : "--help";
  const cause =
    first === undefined
      ? 'name a command, a file or a folder, as in "opc-lint ."'
      : code === "commander.help"
        ? "no such command"
        : message.replace(/^error: /, "").replaceAll("\n", " ");
  return new LintError("usage", `${cause} (see opc-lint ${help})`);
}

export async function main(args: readonly string[], host: Host): Promise<void> {
  if (args[0] === WORKER_ARGUMENT) return runWorker(host);
  const root = program(args, host);
  try {
    await root.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) refuse(toLintError(error), args);
    else if (error.exitCode !== 0) refuse(usageError(error, root, args), args);
  }
}
