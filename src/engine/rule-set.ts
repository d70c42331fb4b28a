import { builtInRules } from "../../rules/index.js";
import { configMatcher } from "../config/edit.js";
import { splitSetting, type Level, type RootedConfig, type RuleSettings } from "../config/types.js";
import { LintError } from "../errors.js";
import { onDemand } from "../on-demand.js";
import { firstSchemaFault } from "../schema-errors.js";
import { memoize } from "../text/collections.js";
import { didYouMean } from "../text/wording.js";
import { displayPath } from "../workspace/paths.js";
import { defaultOptions, optionsSchema, type Plugin, type Rule } from "./rule.js";

export interface ActiveRule {
  id: string;
  rule: Rule;
  level: Level;
  options: Record<string, unknown>;
}

/** `origin` is how the user knows this plugin, such as the module that it came from. */
export function checkPlugin(plugin: unknown, origin: string): Plugin {
  const { name, rules } = Object(plugin) as Partial<Plugin>;
  if (typeof name !== "string" || !rules) throw new LintError("config", `${origin}: a plugin must be { name, rules }`);
  for (const [id, rule] of Object.entries(rules))
    if (typeof (Object(rule) as Partial<Rule>).create !== "function")
      throw new LintError("config", `${origin}: the rule "${name}/${id}" must have a create function`);
  return plugin as Plugin;
}

function pluginRules(plugin: Plugin): [string, Rule][] {
  const { name, rules } = checkPlugin(plugin, "the config");
  return Object.entries(rules).map(([id, rule]) => [`${name}/${id}`, rule as Rule]);
}

/** The built-in rules and the plugins', with the level and options that a config gives each for a path. */
export class RuleSet {
  readonly rules: ReadonlyMap<string, Rule>;
  readonly #overrides: { matches: (path: string) => boolean; rules: RuleSettings }[];
  readonly #resolve = memoize((key: string) =>
    this.#apply(this.#overrides.filter((_, at) => key[at] === "1").map(({ rules }) => rules)),
  );

  constructor(
    private readonly config: RootedConfig,
    plugins: readonly Plugin[],
  ) {
    this.rules = new Map([...Object.entries(builtInRules as Record<string, Rule>), ...plugins.flatMap(pluginRules)]);
    this.#overrides = (config.overrides ?? []).map(({ files, rules }) => ({
      matches: configMatcher(config, files),
      rules,
    }));
    for (const settings of [config.rules ?? {}, ...this.#overrides.map(({ rules }) => rules)])
      this.#checkPluginSettings(settings);
    // Options that contradict each other are refused now; those of overrides, once a file brings them together.
    this.for(null);
  }

  /** Every rule, those that are off included. Null stands for no one file. */
  for(path: string | null): ReadonlyMap<string, ActiveRule> {
    return this.#resolve(this.#overrides.map(({ matches }) => Number(path !== null && matches(path))).join(""));
  }

  /** Whether a rule is on for any file at all. */
  isUsed(id: string): boolean {
    return (
      this.for(null).get(id)?.level !== "off" ||
      this.#overrides.some(({ rules }) => splitSetting(rules[id] ?? "off")[0] !== "off")
    );
  }

  #apply(overrides: readonly RuleSettings[]): Map<string, ActiveRule> {
    return new Map(
      Array.from(this.rules, ([id, rule]) => {
        const preset =
          rule.meta?.level === "warn" && this.config.extends === "strict" ? "error" : (rule.meta?.level ?? "off");
        const active: ActiveRule = { id, rule, level: preset, options: defaultOptions(rule) };
        for (const settings of [this.config.rules, ...overrides]) {
          const [level, options] = splitSetting(settings?.[id] ?? active.level);
          Object.assign(active, { level, options: { ...active.options, ...options } });
        }
        const fault = rule.meta?.checkOptions?.(active.options);
        if (fault) {
          const name = this.config.file ? displayPath(this.config.file) : "the config";
          throw new LintError("config", `${name}: the options of "${id}": ${fault}.`);
        }
        return [id, active];
      }),
    );
  }

  /** The config's schema knows the built-in rules; a plugin's are known only now. */
  #checkPluginSettings(settings: RuleSettings): void {
    for (const [id, setting] of Object.entries(settings).filter(([key]) => key.includes("/"))) {
      const rule = this.rules.get(id);
      const [level, options] = splitSetting(setting);
      if (!rule && level === "off") continue;
      if (!rule)
        throw new LintError(
          "config",
          `unknown rule "${id}".${
            didYouMean(
              id,
              [...this.rules.keys()].filter((key) => key.includes("/")),
            ) || " Load its plugin with --plugin."
          }`,
        );
      const validate =
        options && new (onDemand.ajv().Ajv)({ verbose: true, strict: false }).compile(optionsSchema(rule));
      if (validate && !validate(options))
        throw new LintError("config", `the options of "${id}": ${firstSchemaFault(validate.errors)}`);
    }
  }
}
