// Runs the two main commands on fixtures/demo, whose documents are meant to fail.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

for (const args of [["criteria.md"], ["report", "reviews", "--base", "."]]) {
  console.log(`\n$ opc-lint ${args.join(" ")}\n`);
  const { status } = spawnSync(process.execPath, [inRepository("dist/opc-lint.cjs"), ...args, "--format", "text"], {
    cwd: inRepository("fixtures/demo"),
    stdio: "inherit",
  });
  if (status !== 1) process.exitCode = 1;
}
