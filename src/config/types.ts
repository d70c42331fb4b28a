import type { Config as FromSchema } from "../generated/config.js";

export type Level = "off" | "warn" | "error";
export type RuleSetting = Level | [Level] | [Level, Record<string, unknown>];
export type RuleSettings = Record<string, RuleSetting>;

/** What a config file holds; `schemas/config.schema.json` describes it. */
export interface Config extends Omit<FromSchema, "rules" | "overrides"> {
  rules?: RuleSettings;
  overrides?: { files: string[]; rules: RuleSettings }[];
}

export interface RootedConfig extends Config {
  /** The file that it came from. Its globs are relative to that file's folder; without one, to the documents' paths. */
  file?: string;
}

export const splitSetting = (setting: RuleSetting): [Level, Record<string, unknown>?] =>
  Array.isArray(setting) ? setting : [setting];
