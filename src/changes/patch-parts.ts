import type { StructuredPatch } from "diff";
import { LintError, messageOf } from "../errors.js";
import { onDemand } from "../on-demand.js";
import type { Input } from "../text/source.js";
import { shorten } from "../text/wording.js";

/** What a patch does to one file. A name is undefined on the side where there is no file. */
export interface PatchPart {
  names: [from: string | undefined, to: string | undefined];
  /** Whether the names start with a folder that `git apply` strips, such as `a/`; undefined where the patch does not tell. */
  prefixed: boolean | undefined;
  isCopy: boolean;
  isBinary: boolean;
  diff: StructuredPatch;
}

const NO_FILE = "/dev/null";
const LONGEST_NAME = 4096;
const GIT_HEADER = /^diff --git (.*)\n((?:(?:old|new|deleted|copy|rename|similarity|dissimilarity|index) .*\n)*)/;
const OTHER_FORMS = /^(?:diff --cc |Only in .*: |Submodule \S|\*\*\* (?:Add|Update|Delete) File: )/m;

const firstFolder = (name: string): string => name.slice(0, name.indexOf("/") + 1);

function plainParts(text: string): PatchPart[] {
  const diffs = onDemand
    .diff()
    .parsePatch(text)
    .filter(({ hunks, oldFileName }) => hunks.length > 0 || oldFileName);
  return diffs.map((diff) => {
    const { oldFileName: from, newFileName: to, hunks } = diff;
    if (!from || !to) throw new Error("a part of it names no file");
    if (hunks.some(({ oldStart }) => Number.isNaN(oldStart))) throw new Error("a hunk has no line numbers");
    const names = [from, to].map((name) => (name === NO_FILE ? undefined : name)) as PatchPart["names"];
    const differOnlyThere =
      firstFolder(from) !== firstFolder(to) &&
      from.slice(firstFolder(from).length) === to.slice(firstFolder(to).length);
    const isUsual = from !== to && names.every((name, side) => name?.startsWith(side === 0 ? "a/" : "b/") ?? true);
    return { names, prefixed: isUsual || differOnlyThere || undefined, isCopy: false, isBinary: false, diff };
  });
}

/** The library undoes git's quoting, though only in a file header. */
const unquoted = (name: string): string =>
  onDemand.diff().parsePatch(`--- ${name}\n+++ ${name}\n`)[0]?.oldFileName ?? name;

/** The two names of `diff --git A B`, which are one path unless further lines say otherwise, and so of one length or nearly. */
function headerNames(line: string): [string, string] {
  const middle = line.length >> 1;
  const cut = line[middle] === " " ? middle : line.search(/ (?="?[^ /]+\/)/);
  if (cut < 0) throw new Error("a part of it names no file");
  return [unquoted(line.slice(0, cut)), unquoted(line.slice(cut + 1))];
}

/** One `diff --git` section. As for git, file headers that do not follow its own lines at once start another file. */
function gitParts(section: string): PatchPart[] {
  const [header = "", line = "", extended = ""] = GIT_HEADER.exec(section) ?? [];
  const body = section.slice(header.length);
  const parts = plainParts(body);
  const own = body.startsWith("--- ") ? parts.shift() : undefined;
  const [from, to] = ["(?:from|old)", "(?:to|new)"].map(
    (side) => new RegExp(`^(?:rename|copy) ${side} (.*)`, "m").exec(extended)?.[1],
  );
  const rest = {
    isCopy: /^copy /m.test(extended),
    isBinary: /^(?:GIT binary patch|Binary files )/.test(body),
    diff: own?.diff ?? ({ hunks: [] } as unknown as StructuredPatch),
  };
  if (from !== undefined && to !== undefined)
    return [{ ...rest, names: [unquoted(from), unquoted(to)], prefixed: false }, ...parts];
  const [a, b] = headerNames(line);
  const names = own?.names ?? [
    /^new file/m.test(extended) ? undefined : a,
    /^deleted file/m.test(extended) ? undefined : b,
  ];
  return [{ ...rest, names, prefixed: a !== b || (/^[ab]\//.test(a) ? undefined : false) }, ...parts];
}

export function patchParts({ path, text }: Input): PatchPart[] {
  const plain = text
    .replace(/^\uFEFF/, "")
    .replaceAll(text.includes("\n") ? "\r\n" : "\r", "\n")
    .concat(text.endsWith(text.includes("\n") ? "\n" : "\r") ? "" : "\n");
  try {
    if (OTHER_FORMS.test(plain)) throw new Error("it holds changes in another form; make it with git diff");
    const parts = plain
      .split(/(?<=\n)(?=diff --git )/)
      .flatMap((section) => (section.startsWith("diff --git ") ? gitParts(section) : plainParts(section)));
    if (parts.length === 0 && plain.trim() !== "") throw new Error("it names no file");
    if (parts.some(({ names }) => names.some((name = "") => name.length > LONGEST_NAME)))
      throw new Error(`a path in it has more than ${LONGEST_NAME} characters`);
    return parts;
  } catch (error) {
    throw new LintError("unreadable", `${path} is not a unified diff: ${shorten(messageOf(error), 200)}`);
  }
}
