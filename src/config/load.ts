import { basename, dirname, join, resolve } from "node:path";
import { LintError, messageOf } from "../errors.js";
import { onDemand } from "../on-demand.js";
import { kindOf, MIB, readText, upwards, workTreeRoot } from "../workspace/files.js";
import { displayPath } from "../workspace/paths.js";
import { checkConfig } from "./check.js";
import { mapSettings } from "./edit.js";
import { PACKAGE_KEY, SEARCH_PLACES } from "./names.js";
import type { RootedConfig } from "./types.js";

export interface LoadOptions {
  /** Where the search starts; by default the current folder. */
  cwd?: string;
  /** A YAML or JSON file to load instead of searching. */
  file?: string;
}

function parseData(file: string, text: string): unknown {
  const name = displayPath(file);
  const isManifest = basename(file) === "package.json";
  // A broken package.json is no fault of the config unless it holds one.
  if (isManifest && !text.includes(`"${PACKAGE_KEY}"`)) return {};
  let data: unknown;
  try {
    data = file.endsWith(".json") ? JSON.parse(text) : onDemand.yaml().parse(text, { logLevel: "error" });
  } catch (error) {
    throw new LintError("config", `${name} does not parse: ${messageOf(error).split("\n")[0]?.replace(/:$/, "")}`);
  }
  const config: unknown = isManifest ? (data as Record<string, unknown> | null)?.[PACKAGE_KEY] : data;
  const code = ["plugins", "$import"].find((key) => typeof config === "object" && config !== null && key in config);
  if (code)
    throw new LintError(
      "config",
      `${name}: "${code}" is not allowed, since a config file is data. Load code with --plugin, or with a --config that names a JavaScript file.`,
    );
  return data ?? {};
}

/** cosmiconfig's public entry runs `.config/config.cjs` even when every search place is data, so its explorer is built directly. */
function loadFirst(folder: string, names: readonly string[]): { config: unknown; filepath: string } | null {
  const present = names.filter((name) => kindOf(join(folder, name)));
  if (present.length === 0) return null;
  // cosmiconfig would pass over an unreadable file in silence, and decode any bytes.
  const texts = new Map(
    present.map((name) => join(folder, name)).map((file) => [file, readText(file, displayPath(file), MIB)]),
  );
  const explorer = new (onDemand.explorer().ExplorerSync)({
    moduleName: PACKAGE_KEY,
    searchPlaces: present,
    searchStrategy: "none",
    metaConfigFilePath: null,
    cache: false,
    ignoreEmptySearchPlaces: false,
    loaders: { default: (file) => parseData(file, texts.get(file) ?? "") },
    transform: (found) => found,
  });
  return explorer.search(folder);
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
