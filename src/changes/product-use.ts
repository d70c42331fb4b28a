import { posix } from "node:path";
import { memoize } from "../text/collections.js";
import { javascript } from "./languages/javascript.js";
import type { Language, Project, Uses } from "./languages/language.js";
import { python } from "./languages/python.js";

const languages: Language[] = [javascript, python];

const languageOf = (path: string): Language | undefined => languages.find(({ source }) => source.test(path));

const isTest = (path: string): boolean => languageOf(path)?.test.test(posix.basename(path)) ?? false;

const isProduct = (path: string): boolean =>
  !isTest(path) && !/(?:^|\/)(?:(?:tests?|__tests__|__mocks__|node_modules)\/|conftest\.py$)/.test(path);

/** The programs of the project that a string may name, whole or as the last piece of a joined path. */
function programsIn(literal: string, project: Project): string[] {
  const named = literal
    .slice(0, 500)
    .split(/\s+/)
    .map((word) => word.replace(/^(?:\.{0,2}\/)+/, ""))
    .filter((word) => /\.(?:[cm]?[jt]s|py|sh)$|^bin\/./.test(word));
  return named.flatMap((word) => [
    ...project.named(posix.basename(word)).filter((path) => `/${path}`.endsWith(`/${word}`)),
    ...(/^(?:dist|build)\//.test(word) ? [word] : []),
  ]);
}

/** Tells whether a test file uses product code, itself or through the helpers that it imports. */
export function productUse(project: Project): (path: string) => boolean | undefined {
  const usesOf = memoize(
    (path: string): Uses =>
      languageOf(path)?.uses(path, project.read(path) ?? "", project) ?? {
        imported: [],
        spawned: [],
        drivesProduct: false,
      },
  );
  return (test) => {
    if (!isTest(test)) return undefined;
    const reached = new Set([test]);
    for (const path of reached) {
      if (isProduct(path)) return true;
      const { imported, spawned, drivesProduct } = usesOf(path);
      if (drivesProduct) return true;
      for (const next of [...imported, ...spawned.flatMap((literal) => programsIn(literal, project))])
        reached.add(next);
    }
    return false;
  };
}
