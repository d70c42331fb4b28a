import { LintError, messageOf } from "../errors.js";
import { kindOf, relativePath, workTreeRoot } from "../workspace/files.js";
import { appendJson } from "./json-append.js";

export const SETTINGS_FILES = { claude: ".claude/settings.json", codex: ".codex/hooks.json" };

export type Agent = keyof typeof SETTINGS_FILES;

export const GLOBAL_COMMAND = "opc-lint hook";
const LOCAL_BIN = "node_modules/.bin/opc-lint";

/** Never `npx`, which would fetch a stranger's package of this name where none is installed. */
export function hookCommand(agent: Agent): string {
  if (!kindOf(LOCAL_BIN)) return GLOBAL_COMMAND;
  if (agent === "claude") return `"$CLAUDE_PROJECT_DIR/${LOCAL_BIN}" hook`;
  // Codex runs a hook in whichever folder it was started in, and names no project folder.
  const root = workTreeRoot(".");
  if (!root) return `${LOCAL_BIN} hook`;
  return `"$(git rev-parse --show-toplevel)/${relativePath(root, LOCAL_BIN).replace(/["$`\\]/g, "\\$&")}" hook`;
}

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An entry that runs the hook for another tool, such as a hand-back, does not count. */
const lintsWrites = (entry: unknown): boolean =>
  isMap(entry) &&
  (typeof entry.matcher !== "string" || /^\.?\*?$|\b(?:Write|apply_patch)\b/.test(entry.matcher)) &&
  /opc-lint(?:\.cjs)?\W* hook\b/.test(JSON.stringify(entry.hooks ?? []));

/** The settings with the hook added, and all else as it was written; undefined where it is there already. */
export function withHook(given: string, name: string, command: string): string | undefined {
  const refuse = (cause: string): LintError => new LintError("config", `${name} was left as it is, because ${cause}`);
  const text = given.trim() ? given : "{}\n";
  let settings: unknown;
  try {
    settings = JSON.parse(text);
  } catch (error) {
    throw refuse(`it is not JSON: ${messageOf(error)}`);
  }
  const entry = { matcher: "Write|Edit", hooks: [{ type: "command", command, timeout: 30 }] };
  if (!isMap(settings)) throw refuse("it is not a JSON object");
  const { hooks } = settings;
  if (hooks === undefined) return appendJson(text, [], "hooks", { PostToolUse: [entry] });
  if (!isMap(hooks)) throw refuse('its "hooks" is not an object');
  const entries = hooks.PostToolUse;
  if (entries === undefined) return appendJson(text, ["hooks"], "PostToolUse", [entry]);
  if (!Array.isArray(entries)) throw refuse('its "hooks.PostToolUse" is not a list');
  return entries.some(lintsWrites) ? undefined : appendJson(text, ["hooks", "PostToolUse"], undefined, entry);
}
