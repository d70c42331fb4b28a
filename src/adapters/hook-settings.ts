import { LintError, messageOf } from "../errors.js";

export const SETTINGS_FILES = { claude: ".claude/settings.json", codex: ".codex/hooks.json" };

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The settings with the hook added, in their own indentation and line ends; undefined where it is there already. */
export function withHook(text: string, name: string, command: string): string | undefined {
  const refuse = (cause: string): LintError => new LintError("config", `${name} was left as it is, because ${cause}`);
  let settings: unknown;
  try {
    settings = JSON.parse(text.trim() || "{}");
  } catch (error) {
    throw refuse(`it is not JSON: ${messageOf(error)}`);
  }
  const hooks = isMap(settings) ? (settings.hooks ??= {}) : undefined;
  const entries = isMap(hooks) ? (hooks.PostToolUse ??= []) : undefined;
  if (!Array.isArray(entries)) throw refuse('it has no list at "hooks.PostToolUse"');
  if (/opc-lint(?:\.cjs)?\W* hook\b/.test(JSON.stringify(entries))) return undefined;
  entries.push({ matcher: "Write|Edit", hooks: [{ type: "command", command, timeout: 30 }] });
  const written = `${JSON.stringify(settings, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2)}\n`;
  return text.includes("\r\n") ? written.replaceAll("\n", "\r\n") : written;
}
