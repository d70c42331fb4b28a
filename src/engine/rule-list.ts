import type { Level } from "../config/types.js";
import type { DialectName } from "../criteria/types.js";
import type { Lexicon } from "../text/lexicon.js";
import type { ActiveRule } from "./rule-set.js";
import { kindOf, type Example, type RuleKind } from "./rule.js";

/** All there is to say about a rule under one config: what `rules`, `explain`, `prompt` and the reference are made from. */
export interface RuleDescription {
  id: string;
  kind: RuleKind | null;
  level: Level;
  description: string;
  reason: string;
  hint: string;
  dialects: DialectName[] | null;
  options: Record<string, { value: unknown; description: string }>;
  prompt: string | null;
  examples: { valid: Example[]; invalid: Example[] };
}

export const describeRules = (rules: ReadonlyMap<string, ActiveRule>, words: Lexicon): RuleDescription[] =>
  Array.from(rules.values(), ({ id, rule, level, options }) => {
    const {
      description = "",
      reason = "",
      hint = "",
      dialects = null,
      examples = { valid: [], invalid: [] },
    } = rule.meta ?? {};
    const described = Object.entries(options).map(
      ([name, value]) => [name, { value, description: rule.meta?.options?.[name]?.description ?? "" }] as const,
    );
    const prompt = rule.meta?.prompt?.(options, words) ?? null;
    return {
      id,
      kind: kindOf(rule, words) ?? null,
      level,
      description,
      reason,
      hint,
      dialects,
      options: Object.fromEntries(described),
      prompt,
      examples,
    };
  });
