import { posix } from "node:path";
import { readChange, readEdits, type ChangeSource } from "../changes/read.js";
import { runTests, type TestOptions } from "../changes/run-tests.js";
import { checkConfig, wordChanges } from "../config/check.js";
import type { RootedConfig } from "../config/types.js";
import { readCriteria } from "../criteria/read.js";
import { DIALECTS, TIERS, type Criteria, type DialectName, type Tier } from "../criteria/types.js";
import { LintError } from "../errors.js";
import { nextEdge } from "../flow/graph.js";
import { readFlow, type FlowOptions as FlowQuestions } from "../flow/read.js";
import type { PairedFinding, Result } from "../generated/result.js";
import { writePrompt, type PromptOptions } from "../prompt/prompt.js";
import { openCodebase } from "../review/codebase.js";
import { compareRounds } from "../review/compare.js";
import { readReview } from "../review/read.js";
import { overlapsOf, type Round } from "../review/round.js";
import type { Finding, Review } from "../review/types.js";
import { Lexicon } from "../text/lexicon.js";
import type { Input } from "../text/source.js";
import { openTree } from "../workspace/tree.js";
import { criteriaDocument, details, reportedFinding, resultOf, reviewDocument } from "./result.js";
import { describeRules, type RuleDescription } from "./rule-list.js";
import { RuleSet } from "./rule-set.js";
import type { Plugin } from "./rule.js";
import { Run } from "./run.js";
import { decide } from "./verdict.js";

export interface LinterConfig extends RootedConfig {
  plugins?: Plugin[];
}

export interface LintOptions {
  /** More warnings than this do not pass. */
  maxWarnings?: number | undefined;
}

interface BatchOptions extends LintOptions {
  /** Called as each document is finished. */
  onDocument?: (() => void) | undefined;
}

export interface CriteriaOptions extends BatchOptions {
  tier?: Tier | undefined;
  dialect?: DialectName | "auto" | undefined;
}

/** Citations are checked only with a `base`. A file that the change (`since` or `patch`) deletes may still be cited. */
export interface VerifyOptions extends BatchOptions, ChangeSource {
  /** False leaves citations unchecked, while `base` still locates the change. */
  citations?: boolean | undefined;
}

export interface ReportOptions extends Omit<VerifyOptions, "onDocument"> {
  /** The reviews of the round before. */
  previous?: readonly Input[] | undefined;
  /** This round's number, from 1. */
  round?: number | undefined;
  criteria?: Input | undefined;
  author?: string | undefined;
  irreversible?: boolean | undefined;
}

export interface ChangesOptions extends LintOptions, ChangeSource, TestOptions {
  allow?: string[] | undefined;
  forbid?: string[] | undefined;
}

export type FlowOptions = LintOptions & FlowQuestions;

function checkOptions({ maxWarnings = 0, round = 1, tier, dialect = "auto" }: ReportOptions & CriteriaOptions): void {
  const fault =
    (!(maxWarnings >= 0) && "maxWarnings must be 0 or more") ||
    (!(Number.isInteger(round) && round >= 1) && "round must be a whole number from 1") ||
    (tier !== undefined && !TIERS.includes(tier) && `tier must be one of ${TIERS.join(", ")}`) ||
    (dialect !== "auto" && !DIALECTS.includes(dialect) && `dialect must be one of auto, ${DIALECTS.join(", ")}`);
  if (fault) throw new LintError("usage", fault);
}

/** A single string would otherwise fail deep inside, or be taken letter by letter. */
function checkLists(options: object): void {
  const [name] =
    Object.entries(options).find(
      ([key, value]) =>
        /^(?:allow|forbid|junit|command|scope)$/.test(key) && value !== undefined && !Array.isArray(value),
    ) ?? [];
  if (name) throw new LintError("usage", `${name} must be a list`);
}

/** A document that is given twice counts once. */
function distinct(inputs: readonly Input[]): Input[] {
  const isInput = (input: Partial<Input> | null): boolean =>
    typeof input?.path === "string" && typeof input.text === "string";
  if (!Array.isArray(inputs) || !inputs.every(isInput))
    throw new LintError("usage", "documents are given as a list of { path, text }");
  if (inputs.length === 0) throw new LintError("not-found", "no document was given");
  const seen = new Map<string, string>();
  return (inputs as Input[]).filter(
    ({ path, text }) => seen.get(posix.normalize(path)) !== text && seen.set(posix.normalize(path), text),
  );
}

/** Lints documents with one config. It is synchronous, and touches files only where a call gives a `base`. */
export class Linter {
  readonly #config: RootedConfig;
  readonly #rules: RuleSet;
  readonly #words: Lexicon;

  constructor(given: LinterConfig = {}) {
    const { plugins = [], file, ...config } = given ?? {};
    if (typeof given !== "object" || !Array.isArray(plugins))
      throw new LintError("config", "the config must be an object, and its plugins a list");
    checkConfig(config, "the config");
    this.#config = { ...config, file };
    this.#rules = new RuleSet(this.#config, plugins);
    this.#words = new Lexicon(wordChanges(config));
  }

  criteria(inputs: readonly Input[], options: CriteriaOptions = {}): Result {
    const run = this.#start(options);
    const documents = distinct(inputs).map((input) => {
      const criteria = this.#readCriteria(input, options);
      run.criteria(criteria);
      options.onDocument?.();
      return criteriaDocument(criteria);
    });
    return this.#finish(resultOf("criteria", run.messages, documents, options.maxWarnings), inputs);
  }

  verify(inputs: readonly Input[], options: VerifyOptions = {}): Result {
    const { run } = this.#startOnCode(options);
    // Each review is let go once it is checked, which keeps a large batch small.
    const documents = distinct(inputs).map((input) => {
      const review = readReview(input, this.#words);
      run.review(review);
      options.onDocument?.();
      return reviewDocument(review);
    });
    return this.#finish(resultOf("verify", run.messages, documents, options.maxWarnings), inputs);
  }

  report(inputs: readonly Input[], options: ReportOptions = {}): Result {
    const { previous = [], round: number = 1, criteria, author = null, irreversible = false, maxWarnings } = options;
    const { run, changedFiles } = this.#startOnCode(options);
    const reviews = this.#readReviews(inputs);
    for (const review of reviews) run.review(review);
    const round: Round = {
      reviews,
      number,
      author,
      irreversible,
      changedFiles,
      criteria: criteria ? this.#readCriteria(criteria, {}) : null,
      overlaps: overlapsOf(reviews),
    };
    run.visit({
      round: [round],
      comparison: previous.length > 0 ? [compareRounds(this.#readReviews(previous), reviews, this.#words)] : [],
    });
    run.visit({ decision: [{ round, verdict: decide(reviews, run.messages, maxWarnings).verdict }] });
    const verdict = decide(reviews, run.messages, maxWarnings);
    const result = {
      ...resultOf("report", run.messages, reviews.map(reviewDocument)),
      pass: verdict.verdict === "PASS",
      ...verdict,
    };
    return this.#finish(result, criteria ? [...inputs, criteria] : inputs);
  }

  diff(before: Input | readonly Input[], after: Input | readonly Input[], options: LintOptions = {}): Result {
    const run = this.#start(options);
    const [earlier, later] = [this.#readReviews([before].flat()), this.#readReviews([after].flat())];
    const comparison = compareRounds(earlier, later, this.#words);
    run.visit({ comparison: [comparison] });
    const withPath = (finding: Finding): PairedFinding => ({
      path: finding.span.source.path,
      ...reportedFinding(finding),
    });
    const threshold = Number(this.#rules.for(null).get("no-oscillation")?.options.threshold);
    const result = {
      ...resultOf("diff", run.messages, [...earlier, ...later].map(reviewDocument), options.maxWarnings),
      recurring: comparison.recurring.map(withPath),
      resolved: comparison.resolved.map(withPath),
      new: comparison.added.map(withPath),
      oscillation: comparison.share > threshold,
    };
    return this.#finish(result, [before, after].flat());
  }

  changes(options: ChangesOptions = {}): Result {
    checkLists(options);
    const run = this.#start(options);
    const change = readChange(options, this.#config.file);
    run.visit({ change: [change], changedFile: change.files });
    // Running the tests runs the change, so it waits until all else is in order.
    const mayRun = !options.command?.length || resultOf("changes", run.messages, [], options.maxWarnings).pass;
    if (mayRun) run.visit({ testRun: runTests(options) });
    return this.#finish(
      { ...resultOf("changes", run.messages, [], options.maxWarnings), files: change.files.map(({ path }) => path) },
      [],
    );
  }

  flow(input: { path: string; text?: string }, options: FlowOptions = {}): Result {
    const run = this.#start(options);
    const file = readFlow(input, options);
    const { flow, source } = file;
    run.visit({ flowFile: [file], flow: flow ? [flow] : [] }, source.path);
    const result = resultOf("flow", run.messages, [], options.maxWarnings);
    // Whatever the rules' levels, a flow that could not be checked does not pass.
    result.pass &&= flow !== null;
    const edge = flow && result.pass ? nextEdge(flow) : undefined;
    if (edge) result.target = edge.to?.name ?? null;
    details.set(result, {
      inputs: [source],
      rules: this.#rules.rules,
      flow: flow ? { flow, ways: run.ways } : undefined,
    });
    return result;
  }

  /** Markdown for an agent's prompt, generated from the active rules. */
  prompt(kind: "criteria" | "review", options: PromptOptions = {}): string {
    checkLists(options);
    return writePrompt(kind, options, this.rules(), this.#config, this.#words);
  }

  /** Every rule, with the level and options that the config gives it. */
  rules(): RuleDescription[] {
    return describeRules(this.#rules.for(null), this.#words);
  }

  #start(options: LintOptions, codebase: ConstructorParameters<typeof Run>[3] = null): Run {
    checkOptions(options);
    return new Run(this.#rules, this.#words, this.#config.inlineConfig ?? false, codebase);
  }

  #startOnCode(options: ReportOptions): { run: Run; changedFiles: string[] | null } {
    const { base, since, patch, citations = true } = options;
    const edits = (since ?? patch) === undefined ? undefined : readEdits(options).edits;
    const deleted = edits?.filter((edit) => edit.deleted).map(({ path }) => path) ?? [];
    const run = this.#start(options, base !== undefined && citations ? openCodebase(openTree(base), deleted) : null);
    return { run, changedFiles: edits ? [...new Set(edits.map(({ path }) => path))] : null };
  }

  #finish(result: Result, inputs: readonly Input[]): Result {
    details.set(result, { inputs, rules: this.#rules.rules });
    return result;
  }

  #readCriteria(input: Input, { dialect = this.#config.dialect ?? "auto", tier }: CriteriaOptions): Criteria {
    return readCriteria(input, dialect, tier ?? null, this.#words);
  }

  #readReviews(inputs: readonly Input[]): Review[] {
    return distinct(inputs).map((input) => readReview(input, this.#words));
  }
}
