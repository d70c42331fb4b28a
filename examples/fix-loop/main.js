// Runs the loop on the repository in the current folder, and prints the patch that passed:
//   node main.js --agent <program> [--allow <path>]… [--forbid <path>]… -- <test command>
// The agent starts in a scratch clone, reads the last rejection on standard input and prints a patch.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { fixLoop } from "./loop.js";

// Ctrl-C ends the agent or the tests, which throws here. Outliving it lets the loop remove its clone.
process.on("SIGINT", () => process.exit(130));

try {
  const list = { type: "string", multiple: true };
  const { values, positionals: command } = parseArgs({
    options: { agent: { type: "string" }, allow: list, forbid: list },
    allowPositionals: true,
  });
  if (!values.agent) throw new Error("name the agent's program with --agent");
  // Inside a git hook, these would point each git command in a clone back at the user's repository.
  for (const name of execFileSync("git", ["rev-parse", "--local-env-vars"], { encoding: "utf8" }).split("\n"))
    delete process.env[name];

  const repository = execFileSync("git", ["rev-parse", "--show-toplevel"], {
    encoding: "utf8",
    stdio: "pipe",
  }).trimEnd();
  const agent = ({ rejection, folder }) =>
    execFileSync(resolve(values.agent), { cwd: folder, input: rejection ?? "", encoding: "utf8", maxBuffer: 1 << 26 });
  const { patch, rejections } = await fixLoop({ ...values, repository, agent, command });
  rejections.forEach((rejection, at) => console.error(`Round ${at + 1}: ${rejection}`));
  if (patch === null) process.exitCode = 1;
  else process.stdout.write(patch);
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
