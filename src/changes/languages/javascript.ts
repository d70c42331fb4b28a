import { onDemand } from "../../on-demand.js";
import { moduleResolver } from "./javascript-modules.js";
import type { Language } from "./language.js";

const BEFORE_SPECIFIER =
  /(?:^| )(?:from|import|(?:import|require|(?:require|meta) \. resolve|importActual|requireActual|proxyquire|rewire|esmock) \()$/;
/** These reach the running product through a browser or a chain, with no import of it. */
const DRIVERS = /^(?:@playwright\/test|playwright(?:-core)?|puppeteer|cypress|webdriverio|selenium-webdriver|hardhat)$/;
const SPAWNERS =
  /^(?:(?:node:)?(?:child_process|worker_threads)|esbuild|rollup|rolldown|webpack|vite|execa|cross-spawn|tinyexec|nano-spawn|zx|shelljs)$/;

export const javascript: Language = {
  source: /\.[cm]?[jt]sx?$/,
  test: /\.(?:test|spec)\./,
  uses(path, text, project) {
    const specifiers: string[] = [];
    const strings: string[] = [];
    let recent: string[] = [];
    for (const { type, value } of onDemand.jsTokens()(text, { jsx: path.endsWith("x") })) {
      if (/Comment|WhiteSpace|LineTerminator/.test(type)) continue;
      if (type === "StringLiteral" || type.includes("Template")) {
        const isImport = BEFORE_SPECIFIER.test(recent.join(" "));
        (isImport ? specifiers : strings).push(value.slice(1, value.endsWith("${") ? -2 : -1));
      }
      recent = [...recent.slice(-3), value.slice(0, 20)];
    }
    const resolve = moduleResolver(project);
    const spawns =
      specifiers.some((specifier) => SPAWNERS.test(specifier)) || /\b(?:Bun\.spawn|Deno\.Command)\b/.test(text);
    return {
      imported: specifiers.flatMap((specifier) => resolve(specifier, path) ?? []),
      spawned: spawns ? [...strings, ...specifiers] : [],
      drivesProduct: specifiers.some((specifier) => DRIVERS.test(specifier)),
    };
  },
};
