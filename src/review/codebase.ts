import { posix } from "node:path";
import { memoize } from "../text/collections.js";
import type { Tree } from "../workspace/tree.js";
import { baseName } from "./citations.js";
import type { Citation } from "./types.js";

export type Lookup =
  | { status: "holds"; path: string }
  | { status: "past-end"; path: string; lineCount: number }
  | { status: "missing"; namesakes: string[] }
  | { status: "outside" | "deleted" };

/** The code that reviews cite. */
export interface Codebase {
  lookUp(citation: Citation): Lookup;
  /** Whether a file holds a piece of code, however either is spaced. */
  holds(path: string, code: string): boolean;
}

const squeeze = (code: string): string => code.replace(/\s+/g, "").replace(/['`]/g, '"');

/** Whether the whole segments of a shortened path end a full one. */
export const endsPath = (full: string, short: string): boolean => full === short || full.endsWith(`/${short}`);

/** A path as the tail that it claims: without `./`, and from after a `...` that stands for folders. */
export const claimedTail = (file: string): string => posix.normalize(file.replace(/^(?:.*\/)?\.{3}\//, ""));

export function openCodebase(tree: Tree, deleted: readonly string[]): Codebase {
  const lineCount = memoize((path: string): number => {
    const text = tree.read(path) ?? "";
    const lineEnd = text.includes("\n") ? "\n" : "\r";
    let count = text === "" || text.endsWith(lineEnd) ? 0 : 1;
    for (let at = text.indexOf(lineEnd); at >= 0; at = text.indexOf(lineEnd, at + 1)) count += 1;
    return count;
  });
  const squeezed = memoize((path: string): string => squeeze(tree.read(path) ?? ""));
  const endingIn = memoize((tail: string): string[] =>
    tree.named(posix.basename(tail)).filter((path) => endsPath(path.normalize(), tail)),
  );
  const isDeleted = memoize((tail: string): boolean => deleted.some((path) => endsPath(path, tail)));

  function lookUp(citation: Citation): Lookup {
    const { file, line, endLine } = citation;
    const hasLines = (path: string): boolean =>
      line === null || (line >= 1 && Math.max(line, endLine ?? line) <= lineCount(path));
    const direct = tree.resolve(file);
    if (direct === "outside") return { status: "outside" };
    if (direct && hasLines(direct.path)) return { status: "holds", path: direct.path };
    const tail = claimedTail(file);
    const candidates = endingIn(tail);
    const holding = candidates.find(hasLines);
    if (holding) return { status: "holds", path: holding };
    if (isDeleted(tail)) return { status: "deleted" };
    const path = direct?.path ?? candidates[0];
    return path
      ? { status: "past-end", path, lineCount: lineCount(path) }
      : { status: "missing", namesakes: tree.named(baseName(citation)) };
  }
  return { lookUp, holds: (path, code) => squeezed(path).includes(squeeze(code)) };
}
