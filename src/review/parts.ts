import { BLANK } from "../text/inline.js";
import type { Lexicon } from "../text/lexicon.js";
import { EXCEPT, type Match } from "../text/phrases.js";
import type { Span } from "../text/source.js";
import { allMatches, isIdeograph } from "../text/tokens.js";
import { gravest, SEVERITIES, type Severity } from "./types.js";

/** A stretch of a statement between two marks that set a label off: bold, brackets, a colon, a dash, an emoji. */
export interface Part {
  span: Span;
  /** The same stretch of `Span.prose`. */
  prose: string;
  isEmoji: boolean;
  bold: boolean;
  bracketed: boolean;
  struck: boolean;
  afterColon: boolean;
  beforeColon: boolean;
  /** Kept by `labelWording`, which many tests ask. */
  wording: Wording | undefined;
}

const EMOJI = "[\\u2190-\\u21ff\\u2300-\\u23ff\\u25a0-\\u2bff]|[\\ud83c-\\ud83e][\\udc00-\\udfff]";
// Each branch looks behind only after its first character, so that plain letters are passed quickly.
const MARK = new RegExp(
  `(${EMOJI})|\\*\\*|__(?:(?<![\\w/]__)|(?![\\w./]))|~~|[[\\]()|—·•。]|–(?!\\d)|:(?:(?!\\d|//)|(?<=[a-z]{4}:|[\\u4e00-\\u9fff*]:))|[-/](?<=\\s.)(?:(?<=-)-)?(?=\\s)|[.!;](?=\\s|$|\\*)`,
  "g",
);

/** A tag in backticks or 「」 that opens a statement, as in "`P1` The token is logged", is a label and not a quotation. */
export function withOpeningTag(span: Span): string {
  const opening = span.folded.slice(0, 30);
  const [, before, tag] =
    /^([^A-Za-z`]{0,10})`(\[[\w -]{2,14}\]|P\d|critical|blocker|nit|[A-Z][A-Za-z -]{2,13})`/.exec(opening) ??
    /^([\W\d]{0,6}?)"([\u4e00-\u9fff]{2,4})"/.exec(opening) ??
    [];
  if (before === undefined || tag === undefined) return span.prose;
  return `${before}[${tag.toLowerCase()}]${span.prose.slice(before.length + tag.length + 2)}`;
}

export function splitParts(span: Span, prose = span.prose): Part[] {
  const parts: Part[] = [];
  const state = { bold: false, struck: false, afterColon: false };
  let from = 0;
  let brackets = 0;
  const add = (start: number, end: number, isEmoji: boolean): void => {
    const part = span.slice(start, end).trim("*_");
    if (part.length === 0) return;
    const text = prose.slice(part.start - span.start, part.end - span.start);
    parts.push({
      span: part,
      prose: text,
      isEmoji,
      bold: state.bold,
      struck: state.struck,
      afterColon: state.afterColon,
      bracketed: brackets > 0,
      beforeColon: false,
      wording: undefined,
    });
    state.afterColon &&= isEmoji;
  };
  for (const { 0: mark, 1: emoji, index } of allMatches(MARK, prose)) {
    add(from, index, false);
    from = index + mark.length;
    if (emoji) add(index, from, true);
    else if (mark === "**" || mark === "__") state.bold = !state.bold;
    else if (mark === "~~") state.struck = !state.struck;
    else if (mark === "(" || mark === "[") brackets += 1;
    else if (mark === ")" || mark === "]") brackets = Math.max(0, brackets - 1);
    else if (mark === ":") {
      state.afterColon = true;
      // "Fix (optional):" and "Critical 🔴:" name what stands before the remark.
      const named = parts.slice(-3).findLast((part) => part.bracketed === brackets > 0 && !part.isEmoji);
      if (named) named.beforeColon = true;
    }
  }
  add(from, prose.length, false);
  return parts;
}

/** What the words of a part come to. */
export interface Wording {
  markers: Match<Severity>[];
  severity: Severity | undefined;
  /** Whether a marker is its first word. */
  opensWithMarker: boolean;
  /** Nouns such as "issues": their group in the list `finding-nouns`. */
  nouns: string[];
  /** Words that are neither marker, such a noun, filler nor id. Two Chinese characters make one. */
  ownWords: number;
  fillers: number;
}

/** Two letters or more, with no digit in or after them as an id has. */
const OWN_WORD = /[a-z\u00c0-\u052f](?:'?[a-z\u00c0-\u052f])+(?![a-z\u00c0-\u052f]|-?\d)/y;

export function wordingOf(prose: string, words: Lexicon): Wording {
  let ownWords = 0;
  let firstOwn = Infinity;
  const matches = words
    .of("critical", "warning", "suggestion", "finding-nouns", "label-filler")
    .scan(prose, (start, end) => {
      OWN_WORD.lastIndex = start;
      const isOwn = prose[start] === BLANK || (OWN_WORD.test(prose) && OWN_WORD.lastIndex >= end);
      const weight = isOwn ? 1 : 0.5 * Number(isIdeograph(prose.charAt(start)));
      ownWords += weight;
      if (weight > 0) firstOwn = Math.min(firstOwn, start);
    });
  // "No critical findings" marks nothing.
  const isDenial = matches.length > 0 && words.of("nothing-found").opening(prose) !== undefined;
  const markers = matches.filter(
    (match): match is Match<Severity> =>
      !isDenial && match.group !== EXCEPT && SEVERITIES.includes(match.list as Severity),
  );
  const [first] = markers;
  return {
    markers,
    severity: gravest(...markers.map(({ list }) => list)),
    opensWithMarker: first !== undefined && first === matches[0] && first.start < firstOwn,
    nouns: matches.filter(({ list }) => list === "finding-nouns").map(({ group }) => group),
    ownWords: ownWords + 2 * matches.filter(({ group }) => group === EXCEPT).length,
    fillers: matches.filter(({ list }) => list === "label-filler").length,
  };
}
