import { join } from "node:path";
import { Linter, loadConfig, type Input, type Result } from "opc-lint";
import { criteriaWith, reviewWith } from "../../bench/inputs/documents.js";
import { addingPatch } from "../../bench/inputs/gates.js";
import { writeFiles } from "../../bench/workspace.js";
import { flowWith } from "../../rules/flow/samples.js";
import { DIALECTS } from "../../src/criteria/types.js";

/** One call of the library, and the documents that its positions refer to. */
export interface Call {
  inputs: Input[];
  run(): Result;
}

/** What citations, patches and imports can find in the base. */
export const PROJECT = {
  "package.json": '{ "name": "shop", "imports": { "#pay": "./src/pay.js" } }\n',
  "src/pay.js": "export const charge = () => true;\n",
  "src/pay.ts": "export function charge(order) {\n  return retry(() => post(order));\n}\n",
  "shop/__init__.py": "",
  "shop/pay.py": "def charge():\n    return True\n",
};

const linter = new Linter();
const CRITERIA = { path: "fixed-criteria.md", text: criteriaWith() };
const REVIEW = { path: "eval-backend.md", text: reviewWith() };
const patch = addingPatch({ "src/new.js": "export {};" });

const on = (path: string, text: string, run: (input: Input) => Result): Call => ({
  inputs: [{ path, text }, CRITERIA, REVIEW],
  run: () => run({ path, text }),
});

const each = (names: readonly string[], call: (name: string) => Call): Record<string, Call> =>
  Object.fromEntries(names.map((name) => [name, call(name)]));

export const READERS = {
  criteria: (text) =>
    Object.fromEntries(
      (["auto", ...DIALECTS] as const).map((dialect) => [
        dialect,
        on("criteria.md", text, (input) => linter.criteria([input], { dialect, tier: "polished" })),
      ]),
    ),
  review: (text, base) => ({
    verify: on("eval.md", text, (input) => linter.verify([input], { base })),
    report: on("eval.md", text, (input) =>
      linter.report([input, REVIEW], { base, patch, criteria: CRITERIA, previous: [REVIEW], round: 2 }),
    ),
    diff: on("eval.md", text, (input) => linter.diff(input, input)),
  }),
  patch: (text, base) => ({
    alone: on("change.patch", text, (input) => linter.changes({ patch: input, allow: ["src"], forbid: ["**/*.sql"] })),
    "with a base": on("change.patch", text, (input) => linter.changes({ patch: input, base })),
  }),
  imports: (text, base) =>
    each(["test/pay.test.js", "test/pay.test.tsx", "tests/test_pay.py"], (path) =>
      on(path, text, () => linter.changes({ patch: addingPatch({ [path]: text }), base })),
    ),
  junit: (text) => ({ junit: on("junit.xml", text, (input) => linter.changes({ patch, junit: [input] })) }),
  flow: (text) => ({
    ...each(["flow.yaml", "flow.json"], (path) => on(path, text, (input) => linter.flow(input))),
    asked: on("flow.yaml", text, (input) =>
      linter.flow(input, { from: "build", to: "gate", through: "review", next: "PASS" }),
    ),
  }),
  state: (state) => ({ state: on("flow.yaml", flowWith(), (input) => linter.flow(input, { state, next: "FAIL" })) }),
  config: (text, base) =>
    each(["opc-lint.config.yaml", "opc-lint.config.json", "package.json"], (file) =>
      on(file, text, () => {
        const cwd = join(base, "configs");
        writeFiles(cwd, { [file]: file === "package.json" ? `{ "opc-lint": ${text} }` : text });
        // Some faults of a config show only when it is used.
        const configured = new Linter(loadConfig({ cwd, file }));
        configured.prompt("review");
        configured.criteria([CRITERIA]);
        return configured.report([REVIEW]);
      }),
    ),
} satisfies Record<string, (text: string, base: string) => Record<string, Call>>;

export type ReaderName = keyof typeof READERS;
