import { resolve } from "node:path";
import { configMatcher, kindMatcher } from "../config/edit.js";
import { loadConfig } from "../config/load.js";
import { CRITERIA_FILES, REVIEW_FILES } from "../config/names.js";
import type { RootedConfig } from "../config/types.js";
import type { Tier } from "../criteria/types.js";
import { Linter, type CriteriaOptions, type LinterConfig, type VerifyOptions } from "../engine/linter.js";
import type { Message, Result } from "../generated/result.js";
import type { Input } from "../text/source.js";
import { workTreeRoot } from "../workspace/files.js";
import { displayPath } from "../workspace/paths.js";

/** What can be linted alone, with no round around it. */
export type DocumentKind = "criteria" | "review";

/** What another linter's settings may say. The defaults are those of the command line. */
export interface Settings {
  /** A config, the path of a YAML or JSON one, or false for none. By default it is searched for. */
  config?: LinterConfig | string | false | undefined;
  /** The code that citations are checked against, or false to leave them unchecked. */
  base?: string | false | undefined;
  tier?: Tier | undefined;
}

/** A message about a document, which always has a place. */
export interface Placed extends Pick<Message, "ruleId" | "severity" | "message" | "hint"> {
  place: Record<"start" | "end", { line: number; column: number }>;
}

/** What a file is by its path. Undefined for any other file, and for criteria that the config ignores. */
export function documentKind(path: string, config: RootedConfig): DocumentKind | undefined {
  // Most files are not Markdown, and are told without loading a glob library.
  const is = (globs: string[] | undefined, defaults: string[]): boolean =>
    (globs !== undefined || path.endsWith(".md")) && kindMatcher(config, globs, defaults)(path);
  if (is(config.criteria, CRITERIA_FILES))
    return configMatcher(config, config.ignores ?? [])(path) ? undefined : "criteria";
  return is(config.reviews, REVIEW_FILES) ? "review" : undefined;
}

export const lintAs = (
  kind: DocumentKind,
  input: Input,
  config: LinterConfig,
  options: CriteriaOptions & VerifyOptions,
): Result => new Linter(config)[kind === "criteria" ? "criteria" : "verify"]([input], options);

export const configOf = ({ config }: Settings, cwd: string): LinterConfig =>
  config === false ? {} : typeof config === "object" ? config : loadConfig({ cwd, file: config });

/** Lints a document that another linter holds, as the command line would in the folder `cwd`. */
export function placedMessages(
  kind: DocumentKind,
  { path, text, cwd }: Input & { cwd: string },
  { config, base, tier }: Settings & { config: LinterConfig },
): Placed[] {
  const input = { path: displayPath(resolve(cwd, path)), text };
  const code = base === false ? undefined : resolve(cwd, base ?? workTreeRoot(cwd) ?? ".");
  return lintAs(kind, input, config, { base: code, tier }).messages.map((message) => ({
    ...message,
    place: {
      start: { line: message.line ?? 1, column: message.column ?? 1 },
      end: { line: message.endLine ?? 1, column: message.endColumn ?? 1 },
    },
  }));
}
