import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { Random } from "../../bench/inputs/random.js";
import { writeFiles } from "../../bench/workspace.js";
import { wholeNumber } from "../../src/cli/options.js";
import { dictionary } from "./dictionary.js";
import { minimise } from "./minimise.js";
import { mutate } from "./mutate.js";
import { PROJECT, READERS, type ReaderName } from "./readers.js";
import { Runner } from "./runner.js";
import { seedsFor } from "./seeds.js";

/** Slow inputs have no stack to tell them apart, so the characters that fill them must do. */
function filling(text: string): string {
  const common = [...new Set(text)].filter((character) => text.split(character).length > text.length / 20);
  return JSON.stringify(common.sort().join(""));
}

async function fuzz(reader: ReaderName, seconds: number, seed: number, options: { seeds?: string }): Promise<void> {
  const material = { random: new Random(seed), seeds: seedsFor(reader, options.seeds), tokens: dictionary(reader) };
  const folder = mkdtempSync(join(tmpdir(), `opc-lint-fuzz-${reader}-`));
  const base = join(folder, "base");
  writeFiles(base, PROJECT);
  const runner = new Runner(reader, base);
  const kinds = new Set<string>();
  const deadline = performance.now() + seconds * 1000;
  let count = 0;
  for (; performance.now() < deadline; count += 1) {
    const text = material.seeds[count] ?? mutate(material);
    const fault = await runner.try(text);
    if (!fault) continue;
    const kind = fault.isCostly ? `${fault.kind} on ${filling(text)}` : fault.kind;
    if (kinds.has(kind)) continue;
    const file = join(folder, `${kinds.add(kind).size}.txt`);
    const stillFails = async (shorter: string): Promise<boolean> => (await runner.try(shorter))?.kind === kind;
    writeFileSync(file, fault.isCostly ? text : await minimise(text, stillFails));
    console.log(`${file}: ${kind}\n  ${fault.detail.slice(0, 600)}`);
  }
  runner.stop();
  console.log(
    `${reader}, seed ${seed}: ${count} inputs from ${material.seeds.length} seeds; distinct failures: ${kinds.size}`,
  );
  if (kinds.size > 0) process.exitCode = 1;
  else rmSync(folder, { recursive: true });
}

await new Command("npm run fuzz --")
  .description("Feeds mutated inputs to a reader of the built library. Exits 1, and saves the inputs, if any fails.")
  .addArgument(new Argument("<reader>").choices(Object.keys(READERS)))
  .argument("<seconds>", "how long to search", wholeNumber(1))
  .argument("[seed]", "the same seed gives the same inputs", wholeNumber(0), 1)
  .option("--seeds <dir>", "also start from every file in this folder")
  .action(fuzz)
  .parseAsync();
