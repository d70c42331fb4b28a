import { basename, dirname, join, resolve } from "node:path";
import { LintError } from "../errors.js";
import { onDemand } from "../on-demand.js";
import { memoize } from "../text/collections.js";
import { destination, kindOf, MIB, readText, upwards, workTreeRoot } from "../workspace/files.js";
import { displayPath } from "../workspace/paths.js";
import { checkConfig } from "./check.js";
import { mapSettings } from "./edit.js";
import { PACKAGE_KEY, SEARCH_PLACES } from "./names.js";
import { parseData } from "./parse.js";
import type { RootedConfig } from "./types.js";

export interface LoadOptions {
  /** Where the search starts; by default the current folder. */
  cwd?: string;
  /** A YAML or JSON file to load instead of searching. */
  file?: string;
}

/** A heading whose entries are all commented out is null to YAML. */
const COLLECTIONS = ["rules", "words", "severities", "overrides", "ignores", "roles"];

const isManifest = (file: string): boolean => basename(file) === "package.json";

/** The config in a file. Undefined where there is no file, or a package.json has no key for it. */
function readConfig(file: string): unknown {
  if (!kindOf(file)) return undefined;
  const name = displayPath(file);
  // cosmiconfig would wait on a named pipe, pass over an unreadable file in silence, and decode any bytes.
  if (kindOf(destination(file)) === "other")
    throw new LintError("unreadable", `${name} cannot be read: it is not a regular file`);
  const text = readText(file, name, MIB);
  // A broken package.json is no fault of the config unless it holds one.
  if (isManifest(file) && !text.includes(`"${PACKAGE_KEY}"`)) return undefined;
  const data = parseData(name, text, isManifest(file) ? PACKAGE_KEY : undefined);
  const config = isManifest(file) ? (data as Record<string, unknown> | null)?.[PACKAGE_KEY] : data;
  if (config === null) return {};
  if (typeof config !== "object" || Array.isArray(config)) return config;
  const code = ["plugins", "$import"].find((key) => key in config);
  if (code)
    throw new LintError(
      "config",
      `${name}: "${code}" is not allowed, since a config file is data. Load code with --plugin, or with a --config that names a JavaScript file.`,
    );
  return Object.fromEntries(
    Object.entries(config).filter(([key, value]) => value !== null || !COLLECTIONS.includes(key)),
  );
}

/** cosmiconfig's public entry runs `.config/config.cjs` even when every search place is data, so its explorer is built directly. */
function loadFirst(folder: string, names: readonly string[]): { config: unknown; filepath: string } | null {
  const configIn = memoize(readConfig);
  // Most folders have no config, and those runs are spared loading the explorer.
  if (names.every((name) => configIn(join(folder, name)) === undefined)) return null;
  const explorer = new (onDemand.explorer().ExplorerSync)({
    moduleName: PACKAGE_KEY,
    searchPlaces: [...names],
    searchStrategy: "none",
    metaConfigFilePath: null,
    cache: false,
    ignoreEmptySearchPlaces: false,
    loaders: { default: (file) => (isManifest(file) ? { [PACKAGE_KEY]: configIn(file) } : configIn(file)) },
    transform: (found) => found,
  });
  const found = explorer.search(folder);
  // A pipe of the shell's is empty by the time that the explorer reads it.
  return found && { filepath: found.filepath, config: configIn(found.filepath) };
}

/** From a folder up to the root of its git work tree; outside one, up to the nearest package.json. */
export function searchFolders(cwd: string): string[] {
  const folders = upwards(resolve(cwd));
  const last = workTreeRoot(cwd) ?? folders.find((folder) => kindOf(join(folder, "package.json")));
  return folders.slice(0, last ? folders.indexOf(last) + 1 : 1);
}

/** Checks what a file gave. No file can loosen `protected-config`, since the change under test may have written it. */
export function configFromFile(config: unknown, file: string): RootedConfig {
  checkConfig(config, displayPath(file));
  return { ...mapSettings(config, (id, setting) => (id === "protected-config" ? undefined : setting)), file };
}

/** Finds and checks the configuration. Nothing that it finds is ever executed. */
export function loadConfig({ cwd = ".", file }: LoadOptions = {}): RootedConfig {
  const named = file === undefined ? undefined : resolve(cwd, file);
  for (const folder of named ? [dirname(named)] : searchFolders(cwd)) {
    const found = loadFirst(folder, named ? [basename(named)] : SEARCH_PLACES);
    if (found) return configFromFile(found.config ?? {}, found.filepath);
  }
  if (named)
    throw new LintError(
      "config",
      `${displayPath(named)} ${kindOf(named) ? `has no "${PACKAGE_KEY}" key` : "does not exist"}`,
    );
  return {};
}
