import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { LintError } from "../errors.js";
import { MAX_MARKDOWN_BYTES } from "../markdown/limits.js";
import { onDemand } from "../on-demand.js";
import { memoize } from "../text/collections.js";
import type { Input } from "../text/source.js";
import {
  destination,
  fileError,
  forwardSlashes,
  isInside,
  kindOf,
  readText,
  relativePath,
  workTreeRoot,
} from "./files.js";
import { SKIPPED_FOLDERS, walk } from "./tree.js";

/** Which files a folder or a glob gives. Both tests take absolute paths. */
export interface Selection {
  /** Picks the files at any depth of a folder. Without it, a folder gives each Markdown file directly in it. */
  deep?: (path: string) => boolean;
  isIgnored?: (path: string) => boolean;
}

export const displayPath = (path: string): string => relativePath(process.cwd(), path) || ".";

/** Turns a command's paths into paths from the root of the work tree, through any symbolic links. */
export function fromWorkTree(command: string): (path: string) => string {
  // The paths of a change start at the root already.
  if (command === "changes") return String;
  const root = workTreeRoot(".");
  return memoize((path: string) => {
    const target = destination(resolve(path));
    return root && isInside(root, target) ? relativePath(root, target) || "." : path;
  });
}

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
          ? "holds no criteria file (by default criteria.md, specs/*/spec.md and the like)"
          : "holds no Markdown file";
  throw new LintError("not-found", `${given} ${cause}`);
}

/** A document to read: a file, or standard input for `0`. */
interface Located {
  file: string | 0;
  path: string;
}

/** A pipe of the shell's, as in `<(git diff)`. Its name means nothing relative to the current folder. */
const isShellPipe = (given: string): boolean => /^\/(?:dev\/(?:fd\/|stdin$)|proc\/)/.test(given);

const nameOf = (given: string): string => (isShellPipe(given) ? given : displayPath(resolve(given)));

/** The documents that some paths name, each once, in the order given. */
function locate(paths: readonly string[], selection: Selection = {}, stdinName = "stdin.md"): Located[] {
  const found = new Map<string | 0, Located>();
  for (const given of paths) {
    for (const file of given === "-" ? [0 as const] : expand(given, selection)) {
      const key = file === 0 ? 0 : destination(file);
      if (!found.has(key)) found.set(key, { file, path: nameOf(file === 0 ? stdinName : file) });
    }
  }
  return [...found.values()];
}

function readLocated({ file, path }: Located, limit = MAX_MARKDOWN_BYTES): Input {
  const text = readText(file, path, limit);
  // A named pipe reads as empty until its writer comes, and waiting for one could hang a gate.
  if (text === "" && file !== 0 && !isShellPipe(file) && statSync(file).isFIFO())
    throw new LintError("unreadable", `${path} cannot be read: it is a named pipe that nothing writes to`);
  return { path, text };
}

export const readDocuments = (paths: readonly string[], stdinName?: string, selection?: Selection): Input[] =>
  locate(paths, selection, stdinName).map((located) => readLocated(located));

/** One file, or standard input for `-`. */
export const readOne = (given: string, limit?: number, stdinName = "standard input"): Input =>
  readLocated(given === "-" ? { file: 0, path: stdinName } : { file: given, path: nameOf(given) }, limit);
