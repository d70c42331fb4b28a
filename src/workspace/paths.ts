import { readdirSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { LintError } from "../errors.js";
import { MAX_MARKDOWN_BYTES } from "../markdown/limits.js";
import { onDemand } from "../on-demand.js";
import type { Input } from "../text/source.js";
import { destination, fileError, forwardSlashes, kindOf, readText, relativePath } from "./files.js";
import { SKIPPED_FOLDERS, walk } from "./tree.js";

/** Which files a folder or a glob gives. Both tests take absolute paths. */
export interface Selection {
  /** Picks the files at any depth of a folder. Without it, a folder gives each Markdown file directly in it. */
  deep?: (path: string) => boolean;
  isIgnored?: (path: string) => boolean;
}

export const displayPath = (path: string): string => relativePath(process.cwd(), path) || ".";

function inFolder(folder: string, given: string, { deep }: Selection): string[] {
  const fail = (error: unknown, below = ""): never => {
    throw fileError(error, join(given, below));
  };
  if (deep)
    return walk(folder, fail, true)
      .map((path) => join(folder, path))
      .filter(deep);
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(
      (entry) => /\.md$/i.test(entry.name) && !entry.isDirectory(),
    );
    return entries
      .map(({ name }) => name)
      .sort()
      .map((name) => join(folder, name));
  } catch (error) {
    return fail(error);
  }
}

function expand(given: string, selection: Selection): string[] {
  const path = resolve(given);
  const isFolder = kindOf(destination(path)) === "folder";
  if (given !== "" && kindOf(path) && !isFolder) return [path];
  const isGlob = !isFolder && /[*?[{(]/.test(given);
  if (given === "" || (!isFolder && !isGlob))
    throw new LintError("not-found", `${given || "an empty path"} does not exist`);
  const ignore = SKIPPED_FOLDERS.map((name) => `**/${name}/**`);
  const found = isFolder
    ? inFolder(path, given, selection)
    : onDemand
        .tinyglobby()
        .globSync(forwardSlashes(given), { dot: true, absolute: true, expandDirectories: false, ignore })
        .sort()
        .map((file) => resolve(file));
  const kept = found.filter((file) => !selection.isIgnored?.(file));
  if (kept.length > 0) return kept;
  const cause =
    found.length > 0
      ? "holds only files that the config ignores"
      : isGlob
        ? "matches no file"
        : selection.deep
          ? "holds no criteria file (such as criteria.md or specs/*/spec.md)"
          : "holds no Markdown file";
  throw new LintError("not-found", `${given} ${cause}`);
}

/** A document to read: a file, or standard input for `0`. */
interface Located {
  file: string | 0;
  path: string;
}

/** The documents that some paths name, each once, in the order given. */
function locate(paths: readonly string[], selection: Selection = {}, stdinName = "stdin.md"): Located[] {
  const found = new Map<string | 0, Located>();
  for (const given of paths) {
    for (const file of given === "-" ? [0 as const] : expand(given, selection)) {
      const key = file === 0 ? 0 : destination(file);
      const isPipe = file !== 0 && isAbsolute(given) && /^\/(?:dev|proc)\//.test(given);
      if (!found.has(key)) found.set(key, { file, path: file === 0 ? stdinName : isPipe ? given : displayPath(file) });
    }
  }
  return [...found.values()];
}

const readLocated = ({ file, path }: Located, limit = MAX_MARKDOWN_BYTES): Input => ({
  path,
  text: readText(file, path, limit),
});

export const readDocuments = (paths: readonly string[], stdinName?: string, selection?: Selection): Input[] =>
  locate(paths, selection, stdinName).map((located) => readLocated(located));

/** One file, or standard input for `-`. */
export const readOne = (given: string, limit?: number, stdinName = "standard input"): Input =>
  readLocated(given === "-" ? { file: 0, path: stdinName } : { file: given, path: displayPath(resolve(given)) }, limit);
