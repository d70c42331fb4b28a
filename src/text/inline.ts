/** Stands in `Span.prose` for text that is not the writer's own words. */
export const BLANK = "\0";

interface CodeSpan {
  start: number;
  end: number;
  fence: number;
}

/** Pairs runs of backticks of equal length, as CommonMark does, in linear time. */
export function findCodeSpans(text: string): CodeSpan[] {
  if (!text.includes("`")) return [];
  const runs: CodeSpan[] = [];
  for (let start = text.indexOf("`"), fence: number; start >= 0; start = text.indexOf("`", start + fence)) {
    for (fence = 1; text.startsWith("`", start + fence);) fence += 1;
    runs.push({ start, fence, end: -1 });
  }
  const nextOfLength = new Map<number, number>();
  for (const run of runs.toReversed()) {
    run.end = nextOfLength.get(run.fence) ?? -1;
    nextOfLength.set(run.fence, run.start + run.fence);
  }
  const spans: CodeSpan[] = [];
  for (const run of runs) if (run.end > 0 && run.start >= (spans.at(-1)?.end ?? 0)) spans.push(run);
  return spans;
}

// Each branch is bounded, or cannot fail once begun, so a stray opener costs little.
const QUOTED = /"[^"]{1,200}"|(?<![a-z0-9])'[^'\s][^']{0,80}'(?![a-z0-9])|(?<=\]\()[^\s()]+|https?:\/\/[^\s)\]>]+/g;
const MAY_QUOTE = /["']|\]\(|:\/\//;

export function blankQuoted(text: string): string {
  let result = "";
  let from = 0;
  for (const { start, end } of findCodeSpans(text)) {
    result += text.slice(from, start) + BLANK.repeat(end - start);
    from = end;
  }
  result += text.slice(from);
  return MAY_QUOTE.test(result) ? result.replace(QUOTED, (quoted) => BLANK.repeat(quoted.length)) : result;
}
