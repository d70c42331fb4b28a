import { createRequire } from "node:module";
import { isAbsolute, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { checkConfig } from "../config/check.js";
import { withLevels } from "../config/edit.js";
import { configFromFile, loadConfig } from "../config/load.js";
import { Linter, type LinterConfig } from "../engine/linter.js";
import { checkPlugin } from "../engine/rule-set.js";
import { LintError, messageOf } from "../errors.js";
import { format as formatted } from "../format/index.js";
import type { FormatOptions } from "../format/types.js";
import type { Result } from "../generated/result.js";
import { errorCode, kindOf } from "../workspace/files.js";
import { fromWorkTree } from "../workspace/paths.js";
import type { ConfigFlags, LintFlags } from "./options.js";
import { isTerminal, print } from "./output.js";

/** What the launcher lends the bundle, which runs as a cached script and so has no `import()` of its own. */
export interface Host {
  importModule(url: string): Promise<unknown>;
  /** The launcher's own path, for worker threads. */
  launcher: string;
}

/** What to import for a file, or for a package of the current folder. */
function specifierOf(name: string): string {
  try {
    return pathToFileURL(kindOf(name) === "file" ? name : createRequire(resolve("-")).resolve(name)).href;
  } catch (error) {
    // `require` cannot find a package that exports only to `import`, which looks beside opc-lint itself.
    if (errorCode(error) === "ERR_PACKAGE_PATH_NOT_EXPORTED") return name;
    throw errorCode(error) === "MODULE_NOT_FOUND" ? new Error("there is no such file or package") : error;
  }
}

async function importCode(name: string, host: Host): Promise<Record<string, unknown>> {
  try {
    const module = (await host.importModule(specifierOf(name))) as Record<string, unknown>;
    const exported: unknown = await Promise.resolve(module.default ?? module);
    if (typeof exported !== "object" || Array.isArray(exported)) throw new Error("it must export an object");
    return { ...exported };
  } catch (error) {
    const cause = messageOf(error)
      .split("\n")[0]
      ?.replaceAll(process.cwd() + sep, "");
    throw new LintError("config", `${name} cannot be loaded: ${cause}`);
  }
}

/** Code is loaded only where the command line names it. */
export async function configFor(
  { config: named, rule = {}, plugin = [] }: ConfigFlags,
  host: Host,
): Promise<LinterConfig> {
  let config: LinterConfig = {};
  if (named && /\.[cm]?js$/.test(named)) {
    const { plugins = [], ...data } = await importCode(
      isAbsolute(named) || named.startsWith(".") ? named : `./${named}`,
      host,
    );
    config = {
      ...configFromFile(data, resolve(named)),
      plugins: [plugins].flat().map((one) => checkPlugin(one, named)),
    };
  } else if (named !== false) config = loadConfig({ file: named });
  const plugins = [...(config.plugins ?? [])];
  for (const name of plugin) plugins.push(checkPlugin(await importCode(name, host), name));
  if (Object.keys(rule).length > 0) checkConfig({ rules: rule }, "--rule");
  return withLevels({ ...config, plugins }, rule);
}

export const linterFor = async (flags: ConfigFlags, host: Host): Promise<Linter> =>
  new Linter(await configFor(flags, host));

/** The colours and the width that standard output can show. */
export function windowOptions(): FormatOptions {
  const { NO_COLOR, FORCE_COLOR = "0", TERM, COLUMNS } = process.env;
  return {
    color: !NO_COLOR && (!["0", "false"].includes(FORCE_COLOR) || (isTerminal(1) && TERM !== "dumb")),
    width: (isTerminal(1) ? process.stdout.columns : Math.floor(Number(COLUMNS))) || undefined,
  };
}

export function printResult(result: Result, { format = isTerminal(1) ? "text" : "json" }: LintFlags): void {
  const needsRoot = format === "github" || format === "sarif";
  print(formatted(result, format, needsRoot ? { repositoryPath: fromWorkTree(result.command) } : windowOptions()));
  process.exitCode = result.pass ? 0 : 1;
}
