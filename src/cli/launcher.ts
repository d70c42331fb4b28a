// Runs the bundled command line with V8's code cache, which spares it most of the compiling. V8 ignores a cache that
// another version of it made.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { main } from "./main.js";

interface Bundle {
  main: typeof main;
}

const [filename, cacheFile] = [join(__dirname, "cli.cjs"), join(__dirname, "cli.cache")];
export const script = new Script(readFileSync(filename, "latin1"), {
  filename,
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});
const bundle = (script.runInThisContext() as (require: NodeJS.Require) => Bundle)(require);

export const run = (args: string[]): Promise<void> =>
  bundle.main(args, { importModule: (url) => import(url), launcher: __filename });

if (require.main === module) void run(process.argv.slice(2));
