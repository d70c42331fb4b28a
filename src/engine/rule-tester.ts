import { AssertionError } from "node:assert";
import { isDeepStrictEqual } from "node:util";
import type { Message, Result } from "../generated/result.js";
import { Lexicon } from "../text/lexicon.js";
import { inScratchFolder } from "../workspace/scratch.js";
import { Linter, type LinterConfig } from "./linter.js";
import { kindOf, type AnyRule, type Example, type Rule, type RuleCase, type RuleKind } from "./rule.js";

export interface InvalidCase extends RuleCase {
  /** How many messages, or what each must hold, in order. Without this, at least one. */
  errors?: number | ({ message?: string | RegExp } & Partial<Omit<Message, "message">>)[];
}

export interface RuleTests {
  valid: Example[];
  invalid: (string | InvalidCase)[];
}

function lint(linter: Linter, kind: RuleKind, { text, path, run }: RuleCase, base: string | undefined): Result {
  const inputs = [text]
    .flat()
    .map((one, at) => ({ path: path ?? (kind === "flow" ? "example.yaml" : `example-${at + 1}.md`), text: one }));
  const [first = { path: "", text: "" }] = inputs;
  const options = { base, ...run };
  if (kind === "criteria") return linter.criteria(inputs, run);
  if (kind === "changes") return linter.changes({ patch: first.text, ...options });
  if (kind === "flow") return linter.flow(first, options);
  return kind === "review" ? linter.verify(inputs, options) : linter.report(inputs, options);
}

function fits(messages: readonly Message[], errors: InvalidCase["errors"]): boolean {
  if (!Array.isArray(errors)) return errors === undefined ? messages.length > 0 : messages.length === errors;
  return (
    messages.length === errors.length &&
    errors.every((expected, at) =>
      Object.entries(expected).every(([key, value]) => {
        const actual = messages[at]?.[key as keyof Message];
        return value instanceof RegExp ? value.test(String(actual)) : isDeepStrictEqual(actual, value);
      }),
    )
  );
}

/** Runs a rule on cases, and throws an `AssertionError` for the first that does not hold. It fits any test runner. */
export class RuleTester {
  constructor(private readonly config: LinterConfig = {}) {}

  /** Without `tests`, the rule's own examples are run. */
  run(name: string, rule: AnyRule, tests: RuleTests | undefined = rule.meta?.examples): void {
    const fail = (message: string): never => {
      throw new AssertionError({ message: `${name}: ${message}` });
    };
    const kind = kindOf(rule as Rule, new Lexicon()) ?? fail("it has no visitor that opc-lint knows");
    const { valid, invalid } = tests ?? fail("it has no examples, and no tests were given");
    if (valid.length + invalid.length === 0) fail("there is no case to run");
    const id = `tested/${name}`;
    for (const [examples, isValid] of [
      [valid, true],
      [invalid, false],
    ] as const) {
      for (const example of examples) {
        const one: InvalidCase = typeof example === "string" ? { text: example } : example;
        const linter = new Linter({
          ...this.config,
          plugins: [{ name: "tested", rules: { [name]: rule } }],
          rules: { ...this.config.rules, [id]: one.options ? ["error", one.options] : "error" },
        });
        const result = one.files
          ? inScratchFolder(one.files, (base) => lint(linter, kind, one, base))
          : lint(linter, kind, one, undefined);
        const messages = result.messages.filter(({ ruleId }) => ruleId === id);
        if (!isValid && (one.errors === 0 || (Array.isArray(one.errors) && one.errors.length === 0)))
          fail("an invalid case must expect a message");
        if (!fits(messages, isValid ? 0 : one.errors))
          fail(
            `this ${isValid ? "valid" : "invalid"} case gave ${JSON.stringify(messages, null, 2)}:\n${[one.text].flat().join("\n---\n")}`,
          );
      }
    }
  }
}
