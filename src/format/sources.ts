import { details } from "../engine/result.js";
import type { Result } from "../generated/result.js";
import { memoize } from "../text/collections.js";
import { Source } from "../text/source.js";

/** The documents behind a result, by path. A copy of a result has none, and nor has a changed file. */
export function sourcesOf(result: Result): (path: string | null) => Source | undefined {
  const inputs = new Map(details.get(result)?.inputs.map((input) => [input.path, input]));
  return memoize((path: string | null) => {
    const input = path === null ? undefined : inputs.get(path);
    return input && new Source(input);
  });
}
