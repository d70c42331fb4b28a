import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { withLevels } from "../config/edit.js";
import { configFromFile, loadConfig } from "../config/load.js";
import { Linter, type LinterConfig } from "../engine/linter.js";
import type { Plugin } from "../engine/rule.js";
import { LintError, messageOf } from "../errors.js";
import { plainFormats } from "../format/plain.js";
import type { Result } from "../generated/result.js";
import { kindOf } from "../workspace/files.js";
import type { ConfigFlags, LintFlags } from "./options.js";
import { isTerminal, print } from "./output.js";

/** What the launcher lends the bundle, which runs as a cached script and so has no `import()` of its own. */
export interface Host {
  importModule(url: string): Promise<unknown>;
  /** The launcher's own path, for worker threads. */
  launcher: string;
}

async function importCode(name: string, host: Host): Promise<Record<string, unknown>> {
  try {
    const file = kindOf(resolve(name)) === "file" ? resolve(name) : createRequire(resolve("-")).resolve(name);
    const module = (await host.importModule(pathToFileURL(file).href)) as Record<string, unknown>;
    return { ...Object(module.default ?? module) } as Record<string, unknown>;
  } catch (error) {
    throw new LintError("config", `${name} cannot be loaded: ${messageOf(error).split("\n")[0]}`);
  }
}

/** Code is loaded only where the command line names it. */
export async function configFor(
  { config: named, rule = {}, plugin = [] }: ConfigFlags,
  host: Host,
): Promise<LinterConfig> {
  let config: LinterConfig = {};
  if (named && /\.[cm]?js$/.test(named)) {
    const { plugins = [], ...data } = await importCode(resolve(named), host);
    config = { ...configFromFile(data, resolve(named)), plugins: [plugins].flat() as Plugin[] };
  } else if (named !== false) config = loadConfig({ file: named });
  const plugins = [...(config.plugins ?? [])];
  for (const name of plugin) plugins.push((await importCode(name, host)) as unknown as Plugin);
  return withLevels({ ...config, plugins }, rule);
}

export const linterFor = async (flags: ConfigFlags, host: Host): Promise<Linter> =>
  new Linter(await configFor(flags, host));

export async function printResult(
  result: Result,
  { format = isTerminal(1) ? "text" : "json" }: LintFlags,
): Promise<void> {
  const { NO_COLOR, FORCE_COLOR = "0", TERM, COLUMNS } = process.env;
  const color = !NO_COLOR && (FORCE_COLOR !== "0" || (isTerminal(1) && TERM !== "dumb"));
  const formatter = format === "text" ? (await import("../format/text.js")).text : plainFormats[format];
  const width = (isTerminal(1) ? process.stdout.columns : Number(COLUMNS)) || undefined;
  print(formatter(result, { color, width }));
  process.exitCode = result.pass ? 0 : 1;
}
