import { posix } from "node:path";
import { LintError } from "../errors.js";
import { onDemand } from "../on-demand.js";
import { once } from "../text/collections.js";
import type { Input } from "../text/source.js";
import type { Tree } from "../workspace/tree.js";
import { patchParts, type PatchPart } from "./patch-parts.js";
import type { Edit } from "./types.js";

type Names = PatchPart["names"];
type Sides = [before?: string, after?: string];

/**
 * The paths that a part may touch. Where it does not tell whether its first folder is a prefix, each reading that fits
 * the tree is judged, since `git apply` and `patch -p0` would differ.
 */
function readingsOf({ names, prefixed, diff }: PatchPart, tree: Tree | undefined): Names[] {
  const map = (change: (name: string) => string): Names =>
    names.map((name) => name && posix.normalize(change(name))) as Names;
  const [written, stripped] = [map((name) => name), map((name) => name.replace(/^(?![A-Za-z]:)[^/]+\//, ""))];
  if (prefixed !== undefined) return [prefixed ? stripped : written];
  const fits = ([from, to = ""]: Names): boolean =>
    from === undefined
      ? to.includes("/") && tree?.hasFolder(to.slice(0, to.indexOf("/"))) === true
      : tree?.resolve(from) !== undefined;
  const fitting = [written, stripped].filter(fits);
  if (fitting.length > 0) return fitting;
  return !tree && diff.hunks.length > 0 && /^(?:[ab]|old|new)\//.test(names[0] ?? names[1] ?? "")
    ? [stripped]
    : [written];
}

/** The file may stand as it was before the part, or as it is after it. */
function sidesOf(
  { diff, isBinary }: PatchPart,
  [from, to]: Names,
  read: (path: string) => string | undefined,
): Sides | undefined {
  if (isBinary) return undefined;
  const { applyPatch, reversePatch } = onDemand.diff();
  const before = from === undefined ? "" : read(from);
  const after = before === undefined ? false : applyPatch(before, diff);
  const current = from === undefined || to === undefined || (after !== false && from !== to) ? undefined : read(to);
  const undone = current === undefined ? false : applyPatch(current, reversePatch(diff));
  // A patch that only adds lines also applies a second time, so one that can be undone is taken as applied.
  const adds = diff.hunks.some(({ lines }) => lines.some((line) => line.startsWith("+")));
  if (undone !== false && (after === false || adds)) return [undone, current];
  const deleted = to === undefined && before === undefined ? applyPatch("", reversePatch(diff)) : false;
  return after === false ? (deleted === false ? undefined : [deleted]) : [before, after];
}

/** A rename gives an edit for each of its two paths. Without a tree, the texts of a changed file are unknown. */
export function editsOfPatch(patch: Input, tree: Tree | undefined): Edit[] {
  const latest = new Map<string | undefined, Edit>();
  return patchParts(patch).flatMap((part) =>
    readingsOf(part, tree).flatMap((names) => {
      const [from, to] = names;
      // In a series, a part applies to what the one before it left.
      const earlier = latest.get(from);
      const read = (path: string): string | undefined =>
        earlier && path === from ? earlier.after() : tree?.read(path)?.replaceAll("\r\n", "\n");
      const sides = once((): Sides => {
        const known = sidesOf(part, names, read);
        if (known || !tree) return known ?? [];
        throw new LintError(
          "unreadable",
          `${patch.path} ${part.isBinary ? "has a binary diff of" : "does not apply to"} ${from ?? to}, so the patched file cannot be judged`,
        );
      });
      const before = (): string | undefined => sides()[0];
      const gone =
        from !== undefined && from !== to && !part.isCopy
          ? [{ path: from, deleted: true, before, after: () => undefined }]
          : [];
      const kept =
        to === undefined
          ? []
          : [{ path: to, deleted: false, before: from === to ? before : () => undefined, after: () => sides()[1] }];
      for (const edit of kept) latest.set(edit.path, edit);
      return [...gone, ...kept];
    }),
  );
}
