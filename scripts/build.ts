import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle } from "./bundle.js";
import { compileTypes, compileValidator } from "./compile-schemas.js";
import { compileWords } from "./compile-words.js";

const generated = (name: string, text: string): void => writeFileSync(`src/generated/${name}`, text);
const node = (...args: string[]): unknown =>
  execFileSync(process.execPath, args, { stdio: ["ignore", args[0] === "--import" ? "ignore" : 2, 2] });

for (const folder of ["dist", "src/generated"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };
generated("version.ts", `export const version = "${version}";\n`);
generated("words.ts", compileWords("rules/words"));
for (const name of ["result", "config", "flow", "flow-state"]) generated(`${name}.ts`, await compileTypes(name));
for (const name of ["config", "flow", "flow-state"])
  generated(`validate-${name}.cjs`, compileValidator(name, name === "flow"));

await bundle();
chmodSync("dist/opc-lint.cjs", 0o755);
node("--import", "tsx", "scripts/warm-cache.ts");
if (!process.argv.includes("--no-types"))
  node(
    "node_modules/typescript/bin/tsc",
    "--noEmit",
    "false",
    "--declaration",
    "--emitDeclarationOnly",
    "--outDir",
    "dist/types",
  );
