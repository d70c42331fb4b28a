import type { Span } from "../text/source.js";
import { hasLetters } from "../text/tokens.js";

const SYMBOL = "[\\u2190-\\u21ff\\u2022\\u2460-\\u2bff\\ud83c-\\ud83e]";
const OPENER = new RegExp(
  `^(?:${[
    SYMBOL,
    "\\*\\*|__[A-Z]|~~|\\[[^\\]\\n]{1,30}\\](?!\\()|[-=]> |\\||#",
    "\\(?\\d{1,3}[.)、]",
    "`?[A-Z]{1,8}-?\\d+`?(?:[:.,)]| [-–—(])",
    "[A-Z]{3,12} (?:`|[-–—] |\\S{1,200}:\\d)",
    "(?:Critical|Blocker|High|Medium|Low|Major|Minor|Warning|Nit) [-–—] ",
    "[_*]?(?:[A-Z][\\w'()#-]{0,24}(?: [\\w'()#-]{1,24}){0,4}|[a-z][\\w-]{0,24}(?: fix| \\([a-z-]{1,20}\\))?)[_*]?:(?![\\d/])",
    "[\\u4e00-\\u9fff]{1,8} ?\\d{0,3} ?:",
  ].join("|")})`,
);
const CIRCLE = /🔴|🟡|🟠|🔵|🚨/;
const STARTS_WITH_CIRCLE = /^(?:\*\*|\[)?(?:🔴|🟡|🟠|🔵|🚨)/;
const CIRCLE_BEFORE_PLACE = /(?<=\S\s{1,3})(?:🔴|🟡|🟠|🔵)\s{1,20}[`*]{0,3}[^\s:]{1,200}:\d/g;
const LONGEST_LABEL = 200;

/** A line that is nothing but bold text, with any emoji or number before it and any colon or remark after it. */
export const isBoldLabel = (line: string): boolean =>
  line.length <= LONGEST_LABEL &&
  /^[^\w*\u4e00-\u9fff]{0,8}(\*\*|__)(?:(?!\1)[^])+\1\s*(?:\([^()]*\))?[^\w\u4e00-\u9fff]{0,8}$/.test(line);

interface Pending {
  start: number;
  end: number;
  last: string;
  hasWords: boolean;
  hasCircle: boolean;
  inMarkup: boolean;
}

const togglesMarkup = (line: string): boolean => (line.match(/\*\*|~~|`/g)?.length ?? 0) % 2 === 1;

function startsAnew(line: string, { last, hasWords, hasCircle, inMarkup, start, end }: Pending): boolean {
  const joined = /(?:[-–—,(/]|\band|\bor|[-–—] ✅)$/.test(last.slice(-5));
  if (STARTS_WITH_CIRCLE.test(line)) return hasCircle || (hasWords && !joined && !inMarkup);
  if (!hasWords || inMarkup || last === "✅") return false;
  if (hasCircle && CIRCLE.test(line)) return true;
  if (end - start === last.length && isBoldLabel(last) && !/^[-–—:a-z]/.test(line)) return true;
  return !joined && OPENER.test(line);
}

/** A paragraph's lines, each cut again where rewrapping has run a marked citation into the text before it. */
function* pieces(paragraph: Span): Generator<Span> {
  let from = 0;
  for (const line of paragraph.folded.split("\n")) {
    let cut = 0;
    for (const { index } of CIRCLE.test(line) ? line.matchAll(CIRCLE_BEFORE_PLACE) : []) {
      yield paragraph.slice(from + cut, from + index).trim();
      cut = index;
    }
    yield paragraph.slice(from + cut, from + line.length).trim();
    from += line.length + 1;
  }
}

/**
 * Markdown merges adjacent lines into one paragraph, though each may be a finding or a field. A line that opens with
 * a label, a marker or an id starts a statement; any other line is the wrapped rest of the one before.
 */
export function splitStatements(paragraph: Span): Span[] {
  const statements: Pending[] = [];
  for (const { folded: line, start, end } of pieces(paragraph)) {
    if (line === "") continue;
    let pending = statements.at(-1);
    if (!pending || startsAnew(line, pending)) {
      statements.push((pending = { start, end, last: line, hasWords: false, hasCircle: false, inMarkup: false }));
    }
    // Markup that stays open for more than a line or two was a stray mark.
    pending.inMarkup = pending.inMarkup !== togglesMarkup(line) && end - pending.start < LONGEST_LABEL * 2;
    pending.hasWords ||= hasLetters(line.replace(/^\[[ xX]\]/, ""));
    pending.hasCircle ||= CIRCLE.test(line);
    [pending.end, pending.last] = [end, line];
  }
  return statements.map(({ start, end }) => paragraph.source.span(start, end));
}
