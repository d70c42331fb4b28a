// The drivers are JavaScript so that no compiler starts inside a timed process.
import { readFileSync } from "node:fs";
import { format, Linter } from "opc-lint";

const [command, ...paths] = process.argv.slice(2);
const inputs = paths.map((path) => ({ path, text: readFileSync(path, "utf8") }));
process.stdout.write(format(new Linter()[command](inputs, { base: "." }), "json"));
