import { basename, join, posix, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { searchFolders } from "../config/load.js";
import { CONFIG_FILES, PACKAGE_KEY, SEARCH_PLACES } from "../config/names.js";
import { LintError } from "../errors.js";
import { groupBy, once } from "../text/collections.js";
import type { Input } from "../text/source.js";
import { compareText } from "../text/wording.js";
import { destination, kindOf, relativePath, workTreeRoot } from "../workspace/files.js";
import { compareWith } from "../workspace/git.js";
import { fileName, openTree, type Tree } from "../workspace/tree.js";
import type { Project } from "./languages/language.js";
import { editsOfPatch } from "./patch.js";
import { productUse } from "./product-use.js";
import type { Change, Edit } from "./types.js";

/** Where a change comes from: a patch, or else git. */
export interface ChangeSource {
  /** A folder of the work tree. */
  base?: string | undefined;
  /** The commit, branch or tag to compare with; by default `HEAD`. */
  since?: string | undefined;
  /** A unified diff. */
  patch?: string | Input | undefined;
}

interface Edits {
  edits: Edit[];
  root: string | undefined;
  tree: Tree | undefined;
}

/** The files that a search for the config would look at. */
const configsAbove = (base: string): string[] =>
  searchFolders(destination(resolve(base)))
    .flatMap((folder) => SEARCH_PLACES.map((name) => join(folder, name)))
    .filter((file) => kindOf(file));

function editsOfGit(base: string, since: string, withIgnoredConfig: boolean): Edits {
  if (kindOf(destination(resolve(base))) !== "folder")
    throw new LintError("not-found", `the base ${base} is not a folder`);
  const git = compareWith(base, since);
  const tree = openTree(git.root);
  const paths = new Map(git.paths);
  // A config that git ignores would loosen the gate unseen, so it counts as added.
  for (const path of git.ignored(withIgnoredConfig ? configsAbove(base) : []))
    if (fileName(path) !== "package.json" || configIn(tree.read(path)) !== undefined)
      paths.set(path, { deleted: false });
  const edits = Array.from(paths, ([path, { deleted }]) => ({
    path,
    deleted,
    before: () => git.before(path),
    staged: () => git.staged(path) ?? git.before(path),
    after: () => tree.read(path),
  }));
  return { edits, root: git.root, tree };
}

export function readEdits({ base, since, patch }: ChangeSource, withIgnoredConfig = false): Edits {
  if (patch !== undefined && since !== undefined)
    throw new LintError("usage", "give either --since or --patch, not both");
  if (patch === undefined) {
    if (base === undefined) throw new LintError("usage", "a change needs a patch, or a base inside a git work tree");
    return editsOfGit(base, since ?? "HEAD", withIgnoredConfig);
  }
  const root = base === undefined ? undefined : (workTreeRoot(base) ?? base);
  const tree = root === undefined ? undefined : openTree(root);
  return {
    edits: editsOfPatch(typeof patch === "string" ? { path: "the patch", text: patch } : patch, tree),
    root,
    tree,
  };
}

/** The config in a package.json. Text that does not parse stands for itself if it mentions the key. */
function configIn(manifest: string | undefined): unknown {
  try {
    return (JSON.parse(manifest?.replace(/^\uFEFF/, "") ?? "{}") as Record<string, unknown>)[PACKAGE_KEY];
  } catch {
    return manifest?.includes(`"${PACKAGE_KEY}"`) ? manifest : undefined;
  }
}

/** `links` gives, for a file that a config is a link to, that config's name. */
function touchesConfig(edit: Edit, links: ReadonlyMap<string, string>): boolean {
  const name = links.get(edit.path) ?? fileName(edit.path).toLowerCase();
  if (name !== "package.json") return CONFIG_FILES.includes(name) || links.has(edit.path);
  const [before, after] = [edit.before(), edit.after()];
  // With neither side known, the key may have changed.
  if (before === undefined && after === undefined) return true;
  return [after, edit.staged ? edit.staged() : after].some(
    (text) => !isDeepStrictEqual(configIn(before), configIn(text)),
  );
}

function projectAfter(edits: ReadonlyMap<string, Edit>, tree: Tree): Project {
  const editedByName = once(() => groupBy(edits.keys(), fileName));
  const has = (path: string): boolean =>
    edits.has(path) ? !edits.get(path)?.deleted : typeof tree.resolve(path) === "object";
  return {
    has,
    read: (path) => (edits.has(path) ? edits.get(path)?.after() : tree.read(path)),
    named: (name) =>
      [...new Set([...tree.named(name), ...(editedByName().get(name) ?? [])])].filter(
        (path) => !edits.get(path)?.deleted,
      ),
  };
}

export function readChange(
  source: ChangeSource & { allow?: string[] | undefined; forbid?: string[] | undefined },
  configFile: string | undefined,
): Change {
  const { edits, root, tree } = readEdits(source, true);
  const byPath = groupBy(edits, ({ path }) => path);
  const latest = new Map(edits.map((edit) => [edit.path, edit]));
  const configs =
    root === undefined ? [] : [...configsAbove(source.base ?? root), ...(configFile ? [resolve(configFile)] : [])];
  const links = new Map(
    configs.flatMap((file) =>
      [file, destination(file)].map((path) => [relativePath(destination(resolve(root ?? ".")), path), basename(file)]),
    ),
  );
  // Git lists no path behind a link; a patch may name one.
  const leavesTree = (path: string): boolean =>
    /^(?:\.\.(?:[/\\]|$)|[/\\]|[A-Za-z]:[/\\])|(?:^|[/\\])\.git(?:[/\\]|$)|\\\.\.\\/i.test(path) ||
    (source.patch !== undefined && tree?.resolve(posix.dirname(path)) === "outside");
  const files = [...latest.values()]
    .sort((a, b) => compareText(a.path, b.path))
    .map(({ path, deleted }) => ({
      path,
      deleted,
      leavesTree: leavesTree(path),
      touchesConfig: byPath.get(path)?.some((edit) => touchesConfig(edit, links)) ?? false,
    }));
  const usesProduct = tree ? productUse(projectAfter(latest, tree)) : () => undefined;
  return { root, files, allow: source.allow?.length ? source.allow : null, forbid: source.forbid ?? [], usesProduct };
}
