import { posix } from "node:path";
import type { Language, Project } from "./language.js";

const COMMENT_OR_STRING =
  /#.*|"""[^]*?(?:"""|$(?![^]))|'''[^]*?(?:'''|$(?![^]))|"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?/g;
const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import[ \t]*(\([^()]*\)|.*)|import[ \t]+(.*))/gm;

const namesIn = (list = ""): string[] => list.split(",").flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []);

function resolveModule(module: string, from: string, project: Project): string[] {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  const tail = module.slice(dots).replaceAll(".", "/");
  const files = [`${tail}.py`, posix.join(tail, "__init__.py")];
  if (dots > 0)
    return files.map((file) => posix.join(from, "../".repeat(dots), file)).filter((file) => project.has(file));
  // Any folder that is not itself a package may be on the path; `json` is not the product's `app/json.py`.
  const isRoot = (folder: string): boolean =>
    folder === "" || from.startsWith(folder) || !project.has(`${folder}__init__.py`);
  return files.flatMap((file) =>
    project
      .named(posix.basename(file))
      .filter((path) => `/${path}`.endsWith(`/${file}`) && isRoot(path.slice(0, -file.length))),
  );
}

/** pytest hands a test the fixtures of each conftest.py above it, with no import. */
function fixtureFiles(path: string, code: string, project: Project): string[] {
  const parameters = new Set(Array.from(code.matchAll(/\bdef \w+\(([^()]*)/g), ([, list]) => namesIn(list)).flat());
  return project.named("conftest.py").filter((file) => {
    const isAbove = path.startsWith(file.slice(0, -"conftest.py".length));
    return (
      isAbove &&
      Array.from(project.read(file)?.matchAll(/^(?:async )?def (\w+)/gm) ?? []).some(([, name]) =>
        parameters.has(name ?? ""),
      )
    );
  });
}

export const python: Language = {
  source: /\.py$/,
  test: /^test_|_test\.py$/,
  uses(path, text, project) {
    const strings: string[] = [];
    const code = text
      .replace(/^\uFEFF/, "")
      .replace(/\r\n?/g, "\n")
      .replace(COMMENT_OR_STRING, (token) =>
        token.startsWith("#") ? "" : `"${strings.push(token.replace(/^["']{1,3}|["']{1,3}$/g, "")) - 1}"`,
      )
      .replaceAll("\\\n", " ");
    const modules = Array.from(code.matchAll(IMPORT), ([, from, names, plain]) =>
      from === undefined
        ? namesIn(plain)
        : [from, ...namesIn(names).map((name) => (from.endsWith(".") ? from + name : `${from}.${name}`))],
    ).flat();
    const byName = Array.from(
      code.matchAll(/\b(?:import_module|importorskip|run_module)\(\s*"(\d+)"/g),
      ([, at]) => strings[Number(at)] ?? "",
    );
    const spawns = /\b(?:subprocess|runpy|pexpect|spec_from_file_location|os\.system)\b/.test(code);
    const drives =
      modules.some((module) => /^(?:playwright|selenium)\b/.test(module)) ||
      (modules.includes("django.test") && /\bclient\.\w+\(/.test(code));
    const run = spawns ? strings.filter((_, at) => strings[at - 1] === "-m") : [];
    const imported = [...modules, ...byName, ...run].flatMap((module) => resolveModule(module, path, project));
    return {
      imported: [...imported, ...fixtureFiles(path, code, project)],
      spawned: spawns ? strings : [],
      drivesProduct: drives,
    };
  },
};
