import { stripVTControlCharacters } from "node:util";
import { defineRule } from "../../src/engine/rule.js";
import { listed, plural, shorten } from "../../src/text/wording.js";
import { adding } from "./samples.js";

const LOG_LINES = 40;
const LOG_CHARACTERS = 4000;

const endOf = (log: string): string =>
  stripVTControlCharacters(log).trimEnd().split(/\r?\n/).slice(-LOG_LINES).join("\n").slice(-LOG_CHARACTERS);
const withReport = (inside: string): { text: string; run: { junit: object[] } } => ({
  text: adding("src/pay.ts"),
  run: {
    junit: [{ path: "junit.xml", text: `<testsuite><testcase name="charges once">${inside}</testcase></testsuite>` }],
  },
});

export default defineRule({
  meta: {
    description:
      "A failure, an error or no test run in a `--junit` file; or a test command that fails or outlasts `--timeout`.",
    reason: "An agent's word that the tests pass is not a test run.",
    level: "error",
    hint: "Mend the code until these tests pass. Do not skip or weaken them.",
    examples: { valid: [withReport("")], invalid: [withReport("<failure/>"), withReport("<skipped/>")] },
  },
  create: (context) => ({
    testRun(run) {
      if (run.kind === "command") {
        if (run.status === 0 && !run.timedOut) return;
        const how = run.timedOut
          ? `was stopped after ${plural(run.timeout, "second")}`
          : run.signal
            ? `was ended by ${run.signal}`
            : `failed with exit status ${run.status}`;
        context.report({
          message: `The test command (${shorten(run.command.map((word) => (/\s/.test(word) ? JSON.stringify(word) : word)).join(" "), 60)}) ${how}${run.log.trim() && `:\n${endOf(run.log)}`}`,
        });
      } else if (run.failures.length > 0) {
        const names = run.failures.map(
          ({ name, message }) => shorten(name, 200) + (message && ` (${shorten(message.split("\n")[0] ?? "", 200)})`),
        );
        context.report({ node: run, message: `${plural(names.length, "test")} failed: ${listed(names, 20)}` });
      } else if (run.ran === 0)
        context.report({
          node: run,
          message: `${run.path} shows no test that ran`,
          hint: "Run the tests; a skipped test is no evidence.",
        });
    },
  }),
});
