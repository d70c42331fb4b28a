import type { StructuredPatch } from "diff";
import { posix } from "node:path";
import { LintError, messageOf } from "../errors.js";
import { onDemand } from "../on-demand.js";
import { once } from "../text/collections.js";
import type { Input } from "../text/source.js";
import { shorten } from "../text/wording.js";
import type { Tree } from "../workspace/tree.js";
import type { Edit } from "./types.js";

const NO_FILE = "/dev/null";

function parse({ path, text }: Input): StructuredPatch[] {
  const broken = (cause: string): LintError => new LintError("unreadable", `${path} is not a unified diff: ${cause}`);
  // Git takes "rename old" for "rename from", so the gate must too.
  const plain = text
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n")
    .replace(/^rename (old|new) /gm, (_, side) => `rename ${side === "old" ? "from" : "to"} `);
  let files: StructuredPatch[];
  try {
    files = onDemand.diff().parsePatch(plain);
  } catch (error) {
    throw broken(shorten(messageOf(error), 200));
  }
  const named = files.filter(({ oldFileName, newFileName }) => oldFileName && newFileName);
  if (files.some((file) => (file.hunks.length > 0 || file.isGit) && !(file.oldFileName && file.newFileName)))
    throw broken("a part of it names no file");
  if (named.some(({ hunks }) => hunks.some(({ oldStart }) => Number.isNaN(oldStart))))
    throw broken("a hunk has no line numbers");
  if (/^(?:diff --cc |Only in .*: |\*\*\* (?:Add|Update|Delete) File: )/m.test(plain))
    throw broken("it holds changes in another form; make it with git diff");
  if (named.length === 0 && plain.trim() !== "") throw broken("it names no file");
  return named;
}

/** Both names without git's prefixes. A patch made with `--no-prefix` has none, even where a folder is called `a`. */
function namesOf({
  oldFileName = NO_FILE,
  newFileName = NO_FILE,
  isCreate,
  isDelete,
}: StructuredPatch): (string | undefined)[] {
  const names = [oldFileName, newFileName];
  const hasPrefixes =
    oldFileName !== newFileName &&
    /^(?:[aciwo1]\/|\/dev\/null$)/.test(oldFileName) &&
    /^(?:[bciwo2]\/|\/dev\/null$)/.test(newFileName);
  return names.map((name, side) =>
    name === NO_FILE || [isCreate, isDelete][side] ? undefined : posix.normalize(hasPrefixes ? name.slice(2) : name),
  );
}

/** The tree may hold the file as it was before the patch, or as it is after it. */
function sidesOf(
  file: StructuredPatch,
  [from, to]: (string | undefined)[],
  patch: Input,
  tree: Tree | undefined,
): [before?: string, after?: string] {
  const { applyPatch, reversePatch } = onDemand.diff();
  const read = (path: string | undefined): string | undefined =>
    path === undefined ? "" : tree?.read(path)?.replaceAll("\r\n", "\n");
  const before = read(from);
  const after = before === undefined ? false : applyPatch(before, file);
  const current = from === undefined ? undefined : read(to);
  const undone =
    current === undefined || (after !== false && from !== to) ? false : applyPatch(current, reversePatch(file));
  // A patch that only adds lines also applies a second time, so one that can be undone is taken as applied.
  if (
    undone !== false &&
    (after === false || file.hunks.some(({ lines }) => lines.some((line) => line.startsWith("+"))))
  )
    return [undone, current];
  if (after !== false) return [before, after];
  if (!tree) return [];
  throw new LintError(
    "unreadable",
    `${patch.path} does not apply to ${from ?? to}, so the patched file cannot be judged`,
  );
}

/** A rename gives an edit for each of its two paths. Without a tree, the texts of a changed file are unknown. */
export function editsOfPatch(patch: Input, tree: Tree | undefined): Edit[] {
  return parse(patch).flatMap((file) => {
    const names = namesOf(file);
    const [from, to] = names;
    const sides = once(() => sidesOf(file, names, patch, tree));
    const gone =
      from !== undefined && from !== to && !file.isCopy
        ? [{ path: from, deleted: true, before: () => sides()[0], after: () => undefined }]
        : [];
    const kept =
      to === undefined
        ? []
        : [{ path: to, deleted: false, before: () => (from === to ? sides()[0] : undefined), after: () => sides()[1] }];
    return [...gone, ...kept];
  });
}
