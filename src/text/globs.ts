import { posix } from "node:path";
import { LintError } from "../errors.js";
import { onDemand } from "../on-demand.js";

const LONGEST_GLOB = 4096;

/** Tests forward-slash paths against globs. Hidden files and names with line breaks match like any other. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  if (globs.some(({ length }) => length > LONGEST_GLOB))
    throw new LintError("too-large", `a glob has more than ${LONGEST_GLOB} characters`);
  const matches = onDemand.picomatch()([...globs], { dot: true, flags: "s", windows: false });
  return (path) => matches(path);
}

/** As `globMatcher`, but an entry may also be a file or a folder: `src/pay` covers `src/pay/x.ts`, not `src/payroll.ts`. */
export function pathMatcher(entries: readonly string[]): (path: string) => boolean {
  const unfit = entries.find((entry) => /^$|^[/!]|^[A-Za-z]:[/\\]|(?:^|\/)\.\.(?:\/|$)/.test(entry));
  // Such an entry would match nothing, or everything, and nobody would notice.
  if (unfit !== undefined)
    throw new LintError(
      "usage",
      `"${unfit}" is no path or glob from the root of the work tree: it may not be empty, absolute or negated, or hold ".."`,
    );
  const plain = entries.map((entry) => posix.normalize(entry.normalize()).replace(/\/$/, ""));
  const matchesGlob = globMatcher(plain.flatMap((entry) => [entry, `${entry}/**`]));
  return (given) => {
    const path = given.normalize();
    return plain.some((entry) => entry === "." || path === entry || path.startsWith(`${entry}/`)) || matchesGlob(path);
  };
}
