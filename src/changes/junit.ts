import { LintError, messageOf } from "../errors.js";
import { onDemand } from "../on-demand.js";
import type { Input } from "../text/source.js";
import type { TestRun } from "./types.js";

/** Counts the test cases themselves: the totals that producers write are often missing or wrong. */
export function readJunit({ path, text }: Input): TestRun {
  const failures: { name: string; message: string }[] = [];
  const open: { tag: string; name: string; failed?: boolean; skipped?: boolean }[] = [];
  let ran = 0;
  const parser = new (onDemand.saxes().SaxesParser)();
  parser.on("opentag", ({ name: tag, attributes }) => {
    const parent = open.at(-1);
    if (!parent && !/^testsuites?$/.test(tag)) throw new Error(`its root is <${tag}>, not <testsuites> or <testsuite>`);
    if (parent && (tag === "failure" || tag === "error") && parent.tag.startsWith("test") && !parent.failed) {
      parent.failed = true;
      failures.push({ name: parent.name, message: attributes.message ?? "" });
    }
    if (parent && tag === "skipped") parent.skipped = true;
    open.push({
      tag,
      name: [...new Set([attributes.classname, attributes.name])].filter(Boolean).join(" › ") || "(unnamed)",
    });
  });
  parser.on("closetag", () => {
    const closed = open.pop();
    if (closed?.tag === "testcase" && !closed.skipped) ran += 1;
  });
  try {
    parser.write(text).close();
  } catch (error) {
    throw new LintError("unreadable", `${path} is not JUnit XML: ${messageOf(error)}`);
  }
  return { kind: "junit", path, ran, failures };
}
