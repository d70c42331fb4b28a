import type { Change, ChangedFile, TestRun } from "../changes/types.js";
import type { Criteria, DialectName, Outcome, Verification } from "../criteria/types.js";
import type { Stop } from "../flow/graph.js";
import type { Flow, FlowFile } from "../flow/types.js";
import type { Result } from "../generated/result.js";
import type { Codebase } from "../review/codebase.js";
import type { Comparison } from "../review/compare.js";
import type { Round } from "../review/round.js";
import type { Citation, Finding, Review } from "../review/types.js";
import type { Lexicon } from "../text/lexicon.js";
import type { Source, Span } from "../text/source.js";

/** The verdict that a round gets from its findings and from every other rule. */
export interface Decision {
  round: Round;
  verdict: NonNullable<Result["verdict"]>;
}

/** What a rule can visit. */
export interface Nodes {
  criteria: Criteria;
  outcome: Outcome;
  verification: Verification;
  review: Review;
  /** Open findings only. */
  finding: Finding;
  /** Those with a line, outside code fences. */
  citation: Citation;
  round: Round;
  comparison: Comparison;
  decision: Decision;
  change: Change;
  changedFile: ChangedFile;
  testRun: TestRun;
  flowFile: FlowFile;
  flow: Flow;
}

export type Visitors = { [Name in keyof Nodes]?: (node: Nodes[Name]) => void };

export const KINDS = {
  criteria: ["criteria", "outcome", "verification"],
  review: ["review", "finding", "citation"],
  round: ["round", "comparison", "decision"],
  changes: ["change", "changedFile", "testRun"],
  flow: ["flowFile", "flow"],
} as const satisfies Record<string, (keyof Nodes)[]>;

export type RuleKind = keyof typeof KINDS;

/** Words, a node that has some, a whole document, or a file. */
export type Place = Span | { span: Span } | { source: Source } | { path: string };

export interface Report {
  /** What the message points at. Leave it out for a message about no one file. */
  node?: Place | Round | Comparison | Decision | Change | TestRun | null | undefined;
  message: string;
  /** Replaces the rule's hint. */
  hint?: string | undefined;
  /** A way through a flow, for the picture to mark. */
  way?: Stop[];
}

export interface RuleContext<Options> {
  options: Options;
  words: Lexicon;
  /** The code that citations are held against. Null without a base. */
  codebase: Codebase | null;
  report: (report: Report) => void;
}

/** An input that a rule is run on. */
export interface RuleCase {
  /** A document, a flow or a patch; for a rule on a round, a list of reviews. */
  text: string | string[];
  path?: string;
  /** The rule's options. */
  options?: Record<string, unknown>;
  /** The options of the `Linter` call, such as `{ tier: "polished" }`. */
  run?: Record<string, unknown>;
  /** Files to put in a temporary base. */
  files?: Record<string, string>;
}

export type Example = string | RuleCase;

export interface RuleMeta<Options> {
  /** What it reports. */
  description?: string;
  /** Why it exists. */
  reason?: string;
  /** What to do about a message. */
  hint?: string;
  /** Its level where the config gives none; without this, `off`. */
  level?: "off" | "warn" | "error";
  /** The dialects of criteria that it applies to; without this, all. */
  dialects?: DialectName[];
  /** The JSON Schema of each option, with its default. */
  options?: { [Name in keyof Options]: { default: Options[Name]; description?: string; [keyword: string]: unknown } };
  /** What is wrong with the options taken together, which no one schema can say. It becomes a config error. */
  checkOptions?(options: Options): string | undefined;
  /** The yes-or-no question that `prompt` asks for it. */
  prompt?(options: Options, words: Lexicon): string;
  examples?: { valid: Example[]; invalid: Example[] };
}

export interface Rule<Options = Record<string, unknown>> {
  meta?: RuleMeta<Options>;
  create(context: RuleContext<Options>): Visitors;
}

/** A rule whatever its options. */
export interface AnyRule {
  meta?: Omit<RuleMeta<never>, "options"> & { options?: object };
  create(context: RuleContext<never>): Visitors;
}

export interface Plugin {
  name: string;
  rules: Record<string, AnyRule>;
}

/** Gives a rule its types: `context.options` follows from the defaults in `meta.options`. */
export const defineRule = <Options = Record<string, never>>(rule: Rule<Options>): Rule<Options> => rule;

export const optionsSchema = ({ meta }: Rule): object => ({
  type: "object",
  additionalProperties: false,
  properties: meta?.options ?? {},
});

export const defaultOptions = ({ meta }: Rule): Record<string, unknown> =>
  Object.fromEntries(Object.entries(meta?.options ?? {}).map(([name, schema]) => [name, schema.default]));

/** What a rule is about, which its visitors tell. */
export function kindOf(rule: Rule, words: Lexicon): RuleKind | undefined {
  const visitors = rule.create({ options: defaultOptions(rule), words, codebase: null, report: () => undefined });
  return (Object.keys(KINDS) as RuleKind[]).find((kind) => KINDS[kind].some((name) => name in visitors));
}
