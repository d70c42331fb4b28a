import { resolve } from "node:path";
import { Command } from "commander";
import { wholeNumber } from "../src/cli/options.js";
import { messageOf } from "../src/errors.js";
import { inScratchFolder } from "../src/workspace/scratch.js";
import { machine, markdownTable, type Outcome } from "./markdown.js";
import { measure } from "./measure.js";
import { growth } from "./rows/growth.js";
import { interfaces } from "./rows/interfaces.js";
import { scale } from "./rows/scale.js";
import { startUp } from "./rows/start-up.js";
import type { Figures, Row, Settings, Side } from "./types.js";

const absolute = (path: string): string => resolve(path);
const options = new Command("npm run bench --")
  .description("Times the built product. Exits 1 if a run gives a wrong answer; a missed target is only shown.")
  .option("--only <text>", "the rows whose name, or whose table's title, holds this text", "")
  .option("--runs <n>", "timed runs of each side (default: 3 to 21, fewer for slow rows)", wholeNumber(1))
  .option("--reviews <dir>", "a folder of real reviews (default: generated ones)", absolute)
  .option("--opc <checkout>", "a checkout of OPC, to compare with", absolute)
  .option("--markdownlint <bin>", "the script of markdownlint-cli2, to compare with", absolute)
  .parse()
  .opts<Settings & { only: string; runs?: number }>();

function runRow(row: Row): Outcome {
  if (process.stderr.isTTY) console.error(`Timing ${row.name}`);
  try {
    return inScratchFolder({}, (folder) => {
      const sides = Object.entries(row.prepare(folder)).filter((entry): entry is [string, Side] => !!entry[1]);
      const { runs, figures } = measure(
        sides.map(([, side]) => side),
        folder,
        options.runs,
      );
      return { row, runs, figures: Object.fromEntries(sides.map(([name], at) => [name, figures[at]])) as Figures };
    });
  } catch (error) {
    console.error(`${row.name}: ${messageOf(error)}`);
    process.exitCode = 1;
    return { row };
  }
}

// Short runs come first: starting a process takes longer once large outputs have made this one grow.
const tables = [startUp(options), interfaces, scale(options), growth]
  .map((table) => ({
    ...table,
    rows: table.rows.filter(({ name }) => `${table.title} ${name}`.toLowerCase().includes(options.only.toLowerCase())),
  }))
  .filter(({ rows }) => rows.length > 0);

if (tables.length === 0) {
  console.error(`No row matches "${options.only}".`);
  process.exit(2);
}
console.log(`${machine()}. The rows with a target on reviews use ${options.reviews ? "real" : "generated"} ones.
A cell is the median time of whole processes, and the peak memory of one more run.
A ratio is the first time of its row over the time to its left.\n`);
for (const table of tables) console.log(markdownTable(table, table.rows.map(runRow)));
