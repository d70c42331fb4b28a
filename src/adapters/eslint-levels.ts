// ESLint and opc-lint each have a config that sets rules. This is how the two meet.
import { builtInRules } from "../../rules/index.js";
import { mapSettings } from "../config/edit.js";
import { splitSetting, type Level, type RuleSetting } from "../config/types.js";
import { Linter, type LinterConfig } from "../engine/linter.js";
import type { RuleDescription } from "../engine/rule-list.js";

/** The rules that ESLint has on for a document, with the options that it gives them. */
export type Enabled = Map<string, Record<string, unknown>>;

/** A plugin's rule has no ESLint rule to report through. */
const described = (config: LinterConfig): RuleDescription[] =>
  new Linter(
    mapSettings({ ...config, plugins: [] }, (id, setting) => (id.includes("/") ? undefined : setting)),
  ).rules();

const overridden = ({ overrides = [] }: LinterConfig, id: string): Level[] =>
  overrides.flatMap(({ rules }) => (rules[id] ? [splitSetting(rules[id])[0]] : []));

/** The levels to give ESLint. A rule that only an override turns on must be on there too. */
export const eslintLevels = (config: LinterConfig): RuleDescription[] =>
  described(config).map((rule) => ({
    ...rule,
    level: [rule.level, ...overridden(config, rule.id)].find((level) => level !== "off") ?? "off",
  }));

/** The config that runs just the enabled rules. Where it turns a rule off itself, the rule stays off. */
export function withEnabled(config: LinterConfig, enabled: Enabled): LinterConfig {
  const levels = Object.keys(builtInRules).map((id): [string, Level] => [id, "error"]);
  const rules = { ...Object.fromEntries(levels), ...config.rules };
  return mapSettings({ ...config, plugins: [], rules }, (id, setting): RuleSetting => {
    const [level, options] = splitSetting(setting);
    return enabled.has(id) ? [level, { ...options, ...enabled.get(id) }] : "off";
  });
}
