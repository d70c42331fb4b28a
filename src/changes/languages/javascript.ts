import { onDemand } from "../../on-demand.js";
import { moduleResolver } from "./javascript-modules.js";
import type { Language } from "./language.js";

const LOADERS = ["import", "require", "importActual", "requireActual", "proxyquire", "rewire", "esmock"];
const SPAWNERS = /^(?:(?:node:)?(?:child_process|worker_threads)|execa|cross-spawn|tinyexec|nano-spawn|zx|shelljs)$/;

export const javascript: Language = {
  source: /\.[cm]?[jt]sx?$/,
  test: /\.(?:test|spec)\./,
  uses(path, text, project) {
    const specifiers: string[] = [];
    const strings: string[] = [];
    let [beforeLast, last] = ["", ""];
    for (const { type, value } of onDemand.jsTokens()(text, { jsx: path.endsWith("x") })) {
      if (/Comment|WhiteSpace|LineTerminator/.test(type)) continue;
      if (type === "StringLiteral" || type.includes("Template")) {
        const isImport = last === "from" || last === "import" || (last === "(" && LOADERS.includes(beforeLast));
        (isImport ? specifiers : strings).push(value.slice(1, value.endsWith("${") ? -2 : -1));
      }
      [beforeLast, last] = [last, value];
    }
    const resolve = moduleResolver(project);
    const spawns =
      specifiers.some((specifier) => SPAWNERS.test(specifier)) || /\b(?:Bun\.spawn|Deno\.Command)\b/.test(text);
    return {
      imported: specifiers.flatMap((specifier) => resolve(specifier, path) ?? []),
      spawned: spawns ? strings : [],
    };
  },
};
