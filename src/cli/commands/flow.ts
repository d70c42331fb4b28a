import { resolve } from "node:path";
import type { Command } from "commander";
import type { FlowOptions } from "../../engine/linter.js";
import { MAX_FLOW_BYTES } from "../../flow/read.js";
import { FORMATS } from "../../format/types.js";
import { MAX_DATA_BYTES } from "../../workspace/files.js";
import { displayPath, readOne } from "../../workspace/paths.js";
import { defaultBase, withExample, withLintFlags, type LintFlags } from "../options.js";
import { linterFor, printResult, type Host } from "../session.js";

export function addFlow(program: Command, host: Host): void {
  const command = program
    .command("flow")
    .description("is this agent flow sound, and may it take the next step?")
    .argument("<file>", "a flow in YAML or JSON, or - for standard input")
    .option("--base <dir>", "the folder that the flow file must lie in (default: the git work tree, else here)")
    .option("--from <node>", "with --to and --through: every way from this node")
    .option("--to <node>", "to this one")
    .option("--through <node>", "must pass this one")
    .option("--state <file>", "the moves of a run so far")
    .option("--next <verdict>", "ask for one more move, and get its target");
  withExample(
    withLintFlags(command, FORMATS),
    "flow ship.yaml --from propose --to merge --through approve",
    "flow ship.yaml --state flow-state.json --next FAIL",
  ).action(async (file: string, flags: LintFlags & FlowOptions & { state?: string }) => {
    const { base = defaultBase(), from, to, through, next, maxWarnings, stdinName = "stdin.yaml" } = flags;
    const linter = await linterFor(flags, host);
    const input = file === "-" ? readOne(file, MAX_FLOW_BYTES, stdinName) : { path: displayPath(resolve(file)) };
    const state = flags.state === undefined ? undefined : readOne(flags.state, MAX_DATA_BYTES);
    printResult(linter.flow(input, { base, from, to, through, state, next, maxWarnings }), flags);
  });
}
