import { dirname } from "node:path";
import markdown from "@eslint/markdown";
import type { Linter as ESLint, Rule as ESLintRule } from "eslint";
import { builtInRules } from "../../rules/index.js";
import { loadConfig } from "../config/load.js";
import { CRITERIA_FILES, REVIEW_FILES } from "../config/names.js";
import { optionsSchema, type Rule } from "../engine/rule.js";
import { version } from "../generated/version.js";
import { memoize } from "../text/collections.js";
import { printable } from "../text/escape.js";
import { configOf, placedMessages, type DocumentKind, type Placed, type Settings } from "./documents.js";
import { eslintLevels, withEnabled, type Enabled } from "./eslint-levels.js";

export type { Settings };

export interface Plugin {
  meta: { name: string; namespace: string; version: string };
  rules: Record<string, ESLintRule.RuleModule>;
  /** Their files and levels follow the opc-lint config that is found from the current folder. */
  configs: Record<DocumentKind, ESLint.Config>;
}

const NAME = "opc-lint";

/** ESLint creates every rule before it calls any, so the first to be called can lint for all. */
interface Pass {
  enabled: Enabled;
  messages: (kind: DocumentKind) => Placed[];
}

const passes = new WeakMap<object, Pass>();

function startPass({ sourceCode, filename, cwd, settings }: ESLintRule.RuleContext): Pass {
  const given = (settings[NAME] ?? {}) as Settings;
  const enabled: Enabled = new Map();
  const messages = memoize((kind: DocumentKind) =>
    placedMessages(
      kind,
      { path: filename, text: sourceCode.text, cwd },
      { ...given, config: withEnabled(configOf(given, cwd), enabled) },
    ),
  );
  return { enabled, messages };
}

/** ESLint would fill in the defaults, and they would then beat the options of opc-lint's config. */
const schemaOf = (id: string): object =>
  JSON.parse(
    JSON.stringify(optionsSchema((builtInRules as Record<string, Rule>)[id] as Rule)),
    (key, value: unknown) => (key === "default" ? undefined : value),
  ) as object;

const eslintRule = (id: string, kind: DocumentKind, description: string): ESLintRule.RuleModule => ({
  meta: { type: "problem", docs: { description }, schema: [schemaOf(id)] },
  create(context) {
    const pass = passes.get(context.sourceCode) ?? startPass(context);
    passes.set(context.sourceCode, pass);
    pass.enabled.set(id, (context.options[0] ?? {}) as Record<string, unknown>);
    return {
      root() {
        // The same source may be linted again under another config.
        passes.delete(context.sourceCode);
        for (const { ruleId, message, hint, place } of pass.messages(kind))
          if (ruleId === id)
            context.report({ loc: place, message: printable(hint ? `${message} → ${hint}` : message) });
      },
    };
  },
});

function preset(kind: DocumentKind): ESLint.Config {
  const config = loadConfig();
  const { file, criteria = CRITERIA_FILES, reviews = REVIEW_FILES, ignores = [] } = config;
  const rules = eslintLevels(config).filter((rule) => rule.kind === kind);
  return {
    name: `${NAME}/${kind}`,
    ...(file && (config.criteria ?? config.reviews ?? config.ignores) && { basePath: dirname(file) }),
    files: [...(kind === "criteria" ? criteria : reviews)],
    ignores: [...(kind === "criteria" ? ignores : criteria)],
    plugins: { markdown, [NAME]: plugin },
    language: "markdown/gfm",
    // A document cannot switch its own checks off.
    linterOptions: { noInlineConfig: true },
    rules: Object.fromEntries(rules.map(({ id, level }) => [`${NAME}/${id}`, level])),
  };
}

const plugin: Plugin = {
  meta: { name: NAME, namespace: NAME, version },
  rules: Object.fromEntries(
    eslintLevels({}).flatMap(({ id, kind, description }) =>
      kind === "criteria" || kind === "review" ? [[id, eslintRule(id, kind, description)]] : [],
    ),
  ),
  // Getters, so that importing the plugin reads no file.
  configs: {
    get criteria() {
      return preset("criteria");
    },
    get review() {
      return preset("review");
    },
  },
};

export default plugin;
