import { LintError } from "../errors.js";
import { onDemand } from "../on-demand.js";
import { SEVERITIES } from "../review/types.js";
import { firstSchemaFault } from "../schema-errors.js";
import { foldTyping } from "../text/fold.js";
import { Lexicon, wordListNames, type WordChanges } from "../text/lexicon.js";
import { lowerCase } from "../text/source.js";
import { didYouMean } from "../text/wording.js";
import { isException } from "./edit.js";
import type { Config } from "./types.js";

/** The config's word changes, with `severities` as additions to the lists of markers. */
export function wordChanges({ words = {}, severities = {} }: Config): WordChanges {
  const markers = SEVERITIES.map((severity): [string, WordChanges[string]] => [
    severity,
    { ...words[severity], add: [...(words[severity]?.add ?? []), ...(severities[severity] ?? [])] },
  ]);
  return { ...words, ...Object.fromEntries(markers) };
}

function loweredMarker(config: Config): string | undefined {
  const changes = wordChanges(config);
  const builtIn = new Lexicon().of(...SEVERITIES);
  const lowered = SEVERITIES.flatMap((severity, rank) => [
    ...(severity === "suggestion" ? [] : (changes[severity]?.remove ?? [])),
    ...(changes[severity]?.add ?? []).filter((phrase) =>
      builtIn.match(lowerCase(foldTyping(phrase))).some(({ list }) => SEVERITIES.indexOf(list) < rank),
    ),
  ]);
  return lowered[0];
}

/** The key of a list of globs that could match nothing. */
function onlyExceptions({ ignores, criteria, reviews, overrides = [] }: Config): string | undefined {
  const lists = [
    ...Object.entries({ ignores, criteria, reviews }),
    ...overrides.map(({ files }, at) => [`overrides.${at}.files`, files] as const),
  ];
  return lists.find(([, globs]) => globs?.length && globs.every(isException))?.[0];
}

function faultOf(config: unknown): string | undefined {
  const validate = onDemand.validateConfig();
  if (!validate(config)) return firstSchemaFault(validate.errors);
  const { words, severities } = config as Config;
  const unknown = Object.keys(words ?? {}).find((name) => !(wordListNames as string[]).includes(name));
  if (unknown !== undefined) return `unknown word list "${unknown}" in "words".${didYouMean(unknown, wordListNames)}`;
  const list = onlyExceptions(config as Config);
  if (list)
    return `"${list}" has only globs that start with !, which take back an earlier match. Put "**" before them.`;
  const lowered = words || severities ? loweredMarker(config as Config) : undefined;
  return (
    lowered && `the marker "${lowered}" cannot be lowered or removed: a config may only add a marker or raise one.`
  );
}

export function checkConfig(config: unknown, name: string): asserts config is Config {
  const isEmpty =
    typeof config === "object" && config !== null && !Array.isArray(config) && Object.keys(config).length === 0;
  const fault = isEmpty ? undefined : faultOf(config);
  if (fault) throw new LintError("config", `${name}: ${fault}`);
}
