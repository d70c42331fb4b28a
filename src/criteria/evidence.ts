import { BLANK } from "../text/inline.js";
import type { Lexicon } from "../text/lexicon.js";
import type { Span } from "../text/source.js";

// Not the digits of `OUT-1`, `OAuth2`, `v2`, `#12`, `1.2.3`, `HTTP/2` or "the 404 page".
const NUMBER =
  /(?<![a-z\d_.#]|[a-z]-|http\/)(?![45]\d\d (?:page|error|response|status|code)\b)\d[\d,]{0,20}(?:\.\d{1,9})?(?![\d,]*\.?\d)/g;
const NEARBY = 20;

function isQuantity(before: string, after: string, words: Lexicon): boolean {
  const [glued] = /^[a-z]+/.exec(after) ?? [];
  if (/^\s?[%°×]/.test(after) || (glued && words.of("units").whole(glued))) return true;
  const previous = words.of("comparisons", "numbered-things").match(before).at(-1);
  const isJustBefore = previous !== undefined && /^[\s:~$]*$/.test(before.slice(previous.end));
  if (isJustBefore) return previous.list === "comparisons";
  const [, next] = /^\+?(?:[\s-]+([a-zµ]+)|\s*[\u4e00-\u9fff])/.exec(after) ?? [null, null];
  return /[$€£¥]$/.test(before) || (next !== null && !glued && !words.of("stop-words").test(next ?? ""));
}

/** A number with a unit, a comparison or a thing counted, or a named standard. Code spans count: `p95 < 200ms` measures. */
export function hasMeasurement(spans: readonly Span[], words: Lexicon): boolean {
  return spans.some((span) => {
    const text = span.lower.replace(/https?:\/\/\S+/g, "");
    for (const { 0: number, index } of text.matchAll(NUMBER)) {
      const end = index + number.length;
      if (isQuantity(text.slice(Math.max(0, index - NEARBY), index), text.slice(end, end + NEARBY), words)) return true;
    }
    return words.of("standards", "number-words").test(span.prose);
  });
}

const STATUS = /(?<![\w.-])[1-5]\d\d(?![\w.]*\w)|\bexit (?:code|status) \d/;

/** In "Save works correctly", saving is the subject and no result. */
const namesFeature = ({ source, end }: Span): boolean => /^ (?:\w+ )?works?\b/.test(source.lower.slice(end, end + 24));

/** A code span, quoted text, a quantity, a status, or a thing that is shown, returned or stored. `besides` are words that do not count. */
export function namesObservable(spans: readonly Span[], besides: readonly Span[], words: Lexicon): boolean {
  if (spans.some(({ prose }) => prose.includes(BLANK) || STATUS.test(prose)) || hasMeasurement(spans, words))
    return true;
  const taken = besides.slice(0, 20);
  return words
    .of("observable")
    .find(spans)
    .some(({ span }) => !taken.some((other) => other.contains(span)) && !namesFeature(span));
}

/** A command, a test or a measurement: something that a machine could repeat. */
export function isRepeatable(spans: readonly Span[], words: Lexicon): boolean {
  const hasCommand = spans.some(
    (span) =>
      /^\s*(?:```|~~~)|\w\.sh\b/.test(span.folded) ||
      span.code.some(({ folded }) => /^[\w./-]+ \S|\.(?:sh|test|spec)\b/.test(folded.slice(0, 200))),
  );
  const namesTool = words
    .of("manual-check", "automated-check")
    .find(spans)
    .some(({ list }) => list === "automated-check");
  return hasCommand || namesTool || hasMeasurement(spans, words);
}
