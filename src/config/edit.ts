import { dirname, resolve } from "node:path";
import { globMatcher, pathMatcher } from "../text/globs.js";
import { isInside, relativePath, workTreeRoot } from "../workspace/files.js";
import {
  splitSetting,
  type Config,
  type Level,
  type RootedConfig,
  type RuleSetting,
  type RuleSettings,
} from "./types.js";

/** Rewrites each rule setting, those of overrides included. A setting that becomes undefined goes. */
export function mapSettings<Given extends Config>(
  config: Given,
  map: (id: string, setting: RuleSetting) => RuleSetting | undefined,
): Given {
  const rewrite = (rules: RuleSettings): RuleSettings =>
    Object.fromEntries(
      Object.entries(rules).flatMap(([id, old]) => {
        const setting = map(id, old);
        return setting ? [[id, setting]] : [];
      }),
    );
  const { rules, overrides } = config;
  return {
    ...config,
    ...(rules && { rules: rewrite(rules) }),
    ...(overrides && { overrides: overrides.map((one) => ({ ...one, rules: rewrite(one.rules) })) }),
  };
}

/** Sets levels that beat the config everywhere, and keeps the rules' options. */
export function withLevels<Given extends Config>(config: Given, levels: Record<string, Level>): Given {
  if (Object.keys(levels).length === 0) return config;
  return mapSettings({ ...config, rules: { ...levels, ...config.rules } }, (id, setting) => {
    const [level, options] = splitSetting(setting);
    return [levels[id] ?? level, ...(options ? [options] : [])] as RuleSetting;
  });
}

/** `!(a|b)` is a glob of its own, and takes nothing back. */
export const isException = (entry: string): boolean => /^!(?!\()/.test(entry);

/** A plain name, or one that ends in a slash, also covers all that is below it. A first slash is the config's folder. */
const entryMatcher = (entry: string): ((path: string) => boolean) =>
  (/[*?[{(]/.test(entry) && !entry.endsWith("/") ? globMatcher : pathMatcher)([entry.replace(/^\//, "")]);

/** Tests paths, absolute or relative to the current folder, against globs of a config. The last that matches decides. */
export function configMatcher({ file }: RootedConfig, globs: readonly string[]): (path: string) => boolean {
  const entries = globs.map((glob) => ({
    takes: !isException(glob),
    matches: entryMatcher(glob.slice(Number(isException(glob))).normalize()),
  }));
  return (given) => {
    const path = relativePath(file ? dirname(file) : ".", resolve(given)).normalize();
    return entries.findLast(({ matches }) => matches(path))?.takes ?? false;
  };
}

/** Tests whether a file is of a kind: by the config's globs if it has any, else by name wherever the file lies. */
export function kindMatcher(
  config: RootedConfig,
  globs: readonly string[] | undefined,
  defaults: readonly string[],
): (path: string) => boolean {
  if (globs) return configMatcher(config, globs);
  const matches = globMatcher(defaults);
  // A `specs` folder above the work tree says nothing about the files in it.
  const root = workTreeRoot(".");
  return (path) => matches(relativePath(root && isInside(root, resolve(path)) ? dirname(root) : "/", resolve(path)));
}
