import { InvalidArgumentError, Option, type Command } from "commander";
import type { Level } from "../config/types.js";
import { FORMATS, type FormatName } from "../format/types.js";
import { MAX_DATA_BYTES, workTreeRoot } from "../workspace/files.js";
import { readOne } from "../workspace/paths.js";
import type { Input } from "../text/source.js";

export interface ConfigFlags {
  /** False for `--no-config`. */
  config?: string | false;
  rule?: Record<string, Level>;
  plugin?: string[];
}

export interface LintFlags extends ConfigFlags {
  format?: FormatName;
  maxWarnings?: number;
  stdinName?: string;
}

export interface CodeFlags {
  base?: string | false;
  since?: string;
  patch?: string;
}

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const wholeNumber =
  (least: number) =>
  (value: string): number => {
    if (!/^\d{1,9}$/.test(value) || Number(value) < least)
      throw new InvalidArgumentError(`It must be a whole number from ${least}.`);
    return Number(value);
  };

/** An unset shell variable must not pass for a name. */
function someName(value: string): string {
  if (value.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return value;
}

function ruleLevel(value: string, earlier: Record<string, Level> = {}): Record<string, Level> {
  const [, id, level] = /^(.+)=(off|warn|error)$/.exec(value) ?? [];
  if (!id) throw new InvalidArgumentError("Write it as <id>=off, <id>=warn or <id>=error.");
  return { ...earlier, [id]: level as Level };
}

export const withExample = (command: Command, ...examples: string[]): Command =>
  command.addHelpText("after", `\nExample:\n${examples.map((example) => `  opc-lint ${example}`).join("\n")}`);

export const withConfigFlags = (command: Command): Command =>
  command
    .option("--config <file>", "use this config: YAML, JSON or JavaScript", someName)
    .option("--no-config", "use no config")
    .option("--rule <id=level>", "set a rule to off, warn or error (repeatable)", ruleLevel)
    .option("--plugin <module>", "load a plugin's rules (repeatable)", repeatable);

export const formatOption = (choices: readonly string[], description: string): Option =>
  new Option("--format <name>", description).choices(choices);

export const withLintFlags = (
  command: Command,
  formats: readonly string[] = FORMATS.filter((name) => name !== "mermaid"),
): Command =>
  withConfigFlags(command)
    .addOption(formatOption(formats, "text on a terminal, else json"))
    .option("--max-warnings <n>", "do not pass with more warnings", wholeNumber(0))
    .option("--stdin-name <name>", "the name of what is read from -", someName);

export const withBaseFlags = (command: Command): Command =>
  command
    .option("--base <dir>", "the code that citations are checked against (default: the git work tree, else here)")
    .option("--no-base", "leave citations unchecked");

export const withChangeFlags = (command: Command): Command =>
  command
    .option("--since <ref>", "the change is all that differs from this commit")
    .option("--patch <file>", "the change is this unified diff, or - for standard input");

export const defaultBase = (): string => workTreeRoot(".") ?? ".";

/** `--no-base` leaves citations unchecked; `--since` and `--patch` still need the work tree. */
export function codeOptions({ base, since, patch }: CodeFlags): {
  base: string;
  citations: boolean;
  since?: string;
  patch?: Input;
} {
  return {
    base: base || defaultBase(),
    citations: base !== false,
    since,
    patch: patch === undefined ? undefined : readOne(patch, MAX_DATA_BYTES),
  };
}
