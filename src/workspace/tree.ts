import { readdirSync, type Dirent } from "node:fs";
import { resolve } from "node:path";
import { LintError } from "../errors.js";
import { groupBy, memoize, once } from "../text/collections.js";
import { destination, isInside, kindOf, MAX_DATA_BYTES, readBytes, relativePath } from "./files.js";

/** The files below one folder, by forward-slash path. Nothing outside the folder is ever opened. */
export interface Tree {
  /** The path of the regular file that `path` leads to, `outside` the tree, or undefined for none. */
  resolve(path: string): { path: string } | "outside" | undefined;
  /** Code may be in any encoding, so bytes that are not UTF-8 become replacement characters. */
  read(path: string): string | undefined;
  hasFolder(path: string): boolean;
  /** The files of this name, in any folder. The first call walks the tree. */
  named(name: string): string[];
}

export const SKIPPED_FOLDERS = ["node_modules", ".git"];

/** Every file below a folder, and with `links` every symbolic link, which is not followed. */
export function walk(root: string, onError: (error: unknown, folder: string) => void, links = false): string[] {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(`${root}/${folder}`, { withFileTypes: true });
    } catch (error) {
      onError(error, folder);
    }
    for (const entry of entries) {
      if (entry.isFile() || (links && entry.isSymbolicLink())) files.push(folder + entry.name);
      else if (entry.isDirectory() && !SKIPPED_FOLDERS.includes(entry.name)) folders.push(`${folder}${entry.name}/`);
    }
  }
  return files.sort();
}

export const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export function openTree(base: string): Tree {
  const root = destination(resolve(base));
  if (kindOf(root) !== "folder") throw new LintError("not-found", `the base ${base} is not a folder`);
  // A folder that cannot be listed holds no file that could be cited.
  const byName = once(() =>
    groupBy(
      walk(root, () => undefined),
      (path) => fileName(path).normalize(),
    ),
  );
  const resolveInTree = memoize((path: string): ReturnType<Tree["resolve"]> => {
    const target = destination(resolve(root, path));
    if (!isInside(root, target) || (/^(?:[A-Za-z]:|~)\//.test(path) && !kindOf(target))) return "outside";
    return kindOf(target) === "file" ? { path: relativePath(root, target) } : undefined;
  });
  return {
    resolve: resolveInTree,
    read(path) {
      const found = resolveInTree(path);
      return typeof found === "object"
        ? readBytes(resolve(root, found.path), found.path, MAX_DATA_BYTES).toString()
        : undefined;
    },
    hasFolder: (path) => kindOf(resolve(root, path)) === "folder",
    named: (name) => byName().get(name.normalize()) ?? [],
  };
}
