import type { Source } from "../text/source.js";

const WINDOW = 100;
const END_OF_FILE = "\uffff";

/**
 * Each line's `primaryLocationLineHash`, by which GitHub knows an alert again after its line has moved. Its uploader
 * warns of any value but its own: a base-37 sum of the next 100 code units that are no space or tab, then a count.
 */
export function lineHashes({ text }: Source): string[] {
  const dense = text.replace(/[ \t]/g, "") + END_OF_FILE;
  const seen = new Map<bigint, number>();
  let start = 0;
  return dense.split("\n").map(({ length }) => {
    let sum = 0n;
    for (let at = start; at < start + WINDOW; at += 1)
      sum = BigInt.asUintN(64, sum * 37n + BigInt(dense.charCodeAt(at) || 0));
    start += length + 1;
    const count = (seen.get(sum) ?? 0) + 1;
    seen.set(sum, count);
    return `${sum.toString(16)}:${count}`;
  });
}
