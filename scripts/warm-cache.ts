// Runs the usual commands once and saves the code that V8 compiled for them. The build starts it with its output discarded.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as Launcher from "../src/cli/launcher.js";

const { run, script } = createRequire(import.meta.url)("../dist/opc-lint.cjs") as typeof Launcher;

for (const format of ["json", "agent", "text"]) {
  await run(["fixtures/demo", "--format", format]);
  await run(["report", "fixtures/demo/reviews", "--base", "fixtures/demo", "--format", format]);
}
await run(["verify", "fixtures/reviews", "--no-base"]);
writeFileSync("dist/cli.cache", script.createCachedData());
process.exitCode = 0;
