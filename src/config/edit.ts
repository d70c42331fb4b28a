import { dirname, resolve } from "node:path";
import { globMatcher } from "../text/globs.js";
import { relativePath } from "../workspace/files.js";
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

/** Tests paths, absolute or relative to the current folder, against globs of a config. */
export function configMatcher({ file }: RootedConfig, globs: readonly string[]): (path: string) => boolean {
  const matches = globMatcher(globs);
  return (path) => matches(relativePath(file ? dirname(file) : ".", resolve(path)));
}

/** Tests whether a file is of a kind: by the config's globs if it has any, else by name wherever the file lies. */
export function kindMatcher(
  config: RootedConfig,
  globs: readonly string[] | undefined,
  defaults: readonly string[],
): (path: string) => boolean {
  if (globs) return configMatcher(config, globs);
  const matches = globMatcher(defaults);
  return (path) => matches(relativePath("/", resolve(path)));
}
