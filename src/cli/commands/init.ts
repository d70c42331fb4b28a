import { delimiter, join } from "node:path";
import { Option, type Command } from "commander";
import { GLOBAL_COMMAND, hookCommand, SETTINGS_FILES, withHook, type Agent } from "../../adapters/hook-settings.js";
import { loadConfig } from "../../config/load.js";
import { json } from "../../format/json.js";
import { CRITERIA_EXAMPLE } from "../../prompt/examples.js";
import { printable } from "../../text/escape.js";
import { kindOf, MIB, readText } from "../../workspace/files.js";
import { displayPath } from "../../workspace/paths.js";
import { createFile, replaceFile } from "../../workspace/write.js";
import { formatOption, withExample, type LintFlags } from "../options.js";
import { print } from "../output.js";

const STARTER_CONFIG = `# \`opc-lint rules\` lists the rules, and \`opc-lint explain <rule>\` shows one.
extends: recommended # or strict, which makes every warning an error

# rules:
#   outcomes-count: [error, { min: 1, max: 10 }]
# words:
#   vague: { add: [snappy], remove: [secure] }
# ignores: ["archive/**"]
`;

interface Written {
  path: string;
  written: boolean;
}

function starterFiles(): Written[] {
  // A second config would hide the one that is in force.
  const { file } = loadConfig();
  const config = file
    ? { path: displayPath(file), written: false }
    : { path: "opc-lint.config.yaml", written: createFile("opc-lint.config.yaml", STARTER_CONFIG) };
  return [config, { path: "criteria.md", written: createFile("criteria.md", CRITERIA_EXAMPLE) }];
}

function hookEntry(agent: Agent): Written[] {
  const path = SETTINGS_FILES[agent];
  const merged = withHook(kindOf(path) ? readText(path, path, MIB) : "", path, hookCommand(agent));
  if (merged !== undefined) replaceFile(path, merged);
  return [{ path, written: merged !== undefined }];
}

/** An agent goes on in silence past a hook that it cannot or may not run. */
function hookNotes(agent: Agent): string[] {
  const isOnPath = (process.env.PATH ?? "").split(delimiter).some((folder) => kindOf(join(folder, "opc-lint")));
  return [
    ...(hookCommand(agent) === GLOBAL_COMMAND && !isOnPath
      ? ["opc-lint is not on the PATH, and the hook checks nothing until it is.\n"]
      : []),
    ...(agent === "codex" ? ["Codex runs a new hook only once you have trusted it under /hooks.\n"] : []),
  ];
}

export function addInit(program: Command): void {
  const command = program
    .command("init")
    .description("write a starter config and criteria file, never over an existing one")
    .addOption(
      new Option("--hook <agent>", "instead, add the hook to the agent's settings").choices(
        Object.keys(SETTINGS_FILES),
      ),
    )
    .addOption(formatOption(["text", "json"], "text by default"));
  withExample(command, "init", "init --hook claude").action(({ hook, format }: LintFlags & { hook?: Agent }) => {
    const files = hook ? hookEntry(hook) : starterFiles();
    const lines = files.map(
      ({ path, written }) =>
        `${written ? "Wrote" : "Kept"} ${printable(path)}${written ? "" : hook ? ", which has the hook already" : ", which exists already"}\n`,
    );
    print(
      format === "json" ? json({ schemaVersion: 1, files }) : [...lines, ...(hook ? hookNotes(hook) : [])].join(""),
    );
  });
}
