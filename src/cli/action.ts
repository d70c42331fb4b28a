// The script of action.yml. It runs the command line once, and shows that one result as annotations and as a summary.
import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { jobSummary, summaryHeading } from "../adapters/job-summary.js";
import { resultOf } from "../engine/result.js";
import { LintError, toLintError } from "../errors.js";
import { github } from "../format/github.js";
import { summaryOf } from "../format/summary.js";
import type { Result } from "../generated/result.js";
import { fromWorkTree } from "../workspace/paths.js";
import { print } from "./output.js";

const COMMANDS = ["criteria", "verify", "report", "diff", "changes", "flow"];

/** One argument a line, so that no shell and no quoting stands between a name and the command. */
const lines = (text = ""): string[] => text.split(/\r?\n/).filter((line) => line.trim());

function commandLine({ INPUT_COMMAND: command = "", INPUT_PATHS, INPUT_ARGS }: NodeJS.ProcessEnv): string[] {
  const [paths, args] = [lines(INPUT_PATHS), lines(INPUT_ARGS)];
  if (!COMMANDS.includes(command)) throw new LintError("usage", `command must be one of ${COMMANDS.join(", ")}`);
  const start = [command, "--format=json", ...args];
  if (command !== "changes") return [...start, "--", ...(command === "criteria" && paths.length === 0 ? ["."] : paths)];
  // What follows `--` would be run as the test command.
  if (paths.length > 0) throw new LintError("usage", "changes takes no paths: give --allow or --forbid in args");
  return start;
}

function lint(args: string[]): Result {
  const { stdout, error } = spawnSync(process.execPath, [join(__dirname, "opc-lint.cjs"), ...args], {
    stdio: ["ignore", "pipe", "ignore"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error) throw error;
  if (!/^\{\s*"schemaVersion"/.test(stdout))
    throw new LintError("usage", "opc-lint printed no result: args may hold neither --format nor --help");
  const answer = JSON.parse(stdout) as Result | { error: Pick<LintError, "code" | "message"> };
  if ("error" in answer) throw new LintError(answer.error.code, answer.error.message);
  return answer;
}

function finish(status: number, verdict: string, result: Result, summary: string): void {
  const { GITHUB_STEP_SUMMARY, GITHUB_OUTPUT } = process.env;
  print(github(result, { repositoryPath: fromWorkTree(result.command) }));
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, summary);
  if (GITHUB_OUTPUT) appendFileSync(GITHUB_OUTPUT, `verdict=${verdict}\n`);
  process.exitCode = status;
}

try {
  const result = lint(commandLine(process.env));
  finish(result.pass ? 0 : 1, summaryOf(result)[0], result, jobSummary(result));
} catch (error) {
  const { code, message } = toLintError(error);
  const nowhere = { path: null, line: null, column: null, endLine: null, endColumn: null };
  const refusal = resultOf("criteria", [{ ruleId: code, severity: "error", message, hint: "", ...nowhere }], []);
  finish(2, "ERROR", refusal, summaryHeading("ERROR", message));
}
