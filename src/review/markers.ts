import type { Lexicon } from "../text/lexicon.js";
import type { Match } from "../text/phrases.js";
import type { Span } from "../text/source.js";
import { countWords, hasLetters } from "../text/tokens.js";
import { splitParts, wordingOf, type Part, type Wording } from "./parts.js";
import { gravest, type Citation, type Severity } from "./types.js";

/** The severity that some markers give together. */
export interface Rating {
  severity: Severity;
  markers: string[];
  /** Only markers that are as often a caveat, a tip or praise. */
  soft: boolean;
}

export function ratingOf(matches: readonly Match<Severity>[], words: Lexicon): Rating | undefined {
  if (matches.length === 0) return undefined;
  const severity = gravest(...matches.map(({ list }) => list));
  const markers = matches.map(({ phrase }) => phrase);
  return (
    severity && {
      severity,
      markers,
      soft: markers.every((marker) => words.of("soft-markers").test(marker.toLowerCase())),
    }
  );
}

export function higher(...ratings: (Rating | undefined)[]): Rating | undefined {
  const given = ratings.filter((rating) => rating !== undefined);
  if (given.length <= 1) return given[0];
  const severity = gravest(...given.map((rating) => rating.severity));
  return (
    severity && { severity, markers: given.flatMap(({ markers }) => markers), soft: given.every(({ soft }) => soft) }
  );
}

export const isOnlyGreen = (rating: Rating | undefined): boolean =>
  rating?.markers.every((marker) => marker === "🟢") ?? false;

const LONGEST_LABEL = 60;
const SENTENCE: Wording = {
  markers: [],
  severity: undefined,
  opensWithMarker: false,
  nouns: [],
  ownWords: 99,
  fillers: 0,
};

/** Review bots open a comment with its lines, or with a badge. Neither the lines nor the badge's address are words. */
const NO_WORDS = /^(?:`\d+(?:-\d+)?`|[Ll]ines? \d+(?:-\d+)?|https:\S+\.svg)$/;

export function labelWording(part: Part, words: Lexicon): Wording {
  if (part.wording) return part.wording;
  const prose = NO_WORDS.test(part.span.folded) ? "" : part.prose;
  return (part.wording = prose.length > LONGEST_LABEL ? SENTENCE : wordingOf(prose, words));
}

/** The markers that stand alone in a list of tags, such as "Security, Critical". */
function amongTags(prose: string, words: Lexicon): Match<Severity>[] {
  const tags = prose.split(/[,/、]|(?<=[\u4e00-\u9fff])-/);
  if (tags.length === 1 || tags.some((tag) => countWords(tag) > 3)) return [];
  return tags
    .map((tag) => wordingOf(tag, words))
    .flatMap(({ markers, ownWords, fillers }) => (ownWords + fillers === 0 ? markers : []));
}

/** A critical marker in a label that has other words too: "Critical/Security", "Hard blocker", "I found one critical issue". */
function qualifiedCritical(part: Part, words: Lexicon): Match<Severity>[] {
  const { prose, beforeColon, bracketed } = part;
  const { markers, severity, ownWords } = labelWording(part, words);
  if (severity !== "critical" || !(beforeColon || bracketed)) return [];
  const tags = amongTags(prose, words);
  if (tags.length > 0 || !beforeColon) return tags;
  const [marker] = markers;
  const rest = prose.slice(marker?.end);
  const namesOne =
    rest === ""
      ? /blocker$|showstopper$|^still blocking$/.test(prose)
      : /\b(?:issue|bug|problem|flaw|defect|vulnerability|remains)$|(?:漏洞|缺陷|问题)$/.test(rest);
  const isNoFinding =
    words.of("negations", "history-section", "resolved").test(prose) ||
    /\b(?:fix|address|prevent|resolv|solv)|修复|解决/.test(prose);
  return namesOne && ownWords <= 2 && !isNoFinding ? markers : [];
}

/** The rating in the value of a Severity field or cell: the markers that open it, before any explanation. */
export function ratingIn(value: Span, words: Lexicon, strict = false): Rating | undefined {
  const matches: Match<Severity>[] = [];
  const head = value.slice(0, Math.min(value.length, 200));
  // A value in backticks or quotes is still the value.
  let hasWord = false;
  for (const part of splitParts(head, head.lower.replace(/[`"]/g, "|"))) {
    const wording = wordingOf(part.prose.split(",")[0] ?? "", words);
    if (hasWord && (wording.ownWords > 0 || wording.fillers > 0)) break;
    if (wording.ownWords === 0) matches.push(...wording.markers, ...amongTags(part.prose, words));
    else if (wording.opensWithMarker && !strict) matches.push(...wording.markers.slice(0, 1));
    if (wording.ownWords > 0) break;
    hasWord ||= !part.struck && wording.markers.some(({ phrase }) => hasLetters(phrase));
  }
  return ratingOf(matches, words);
}

export interface Marking {
  rating: Rating | undefined;
  /** The index of the first part that is neither label, id nor decoration. */
  titleAt: number;
}

/** Whether a marker that opens a longer part is still a label: before code or a citation, in capitals, or naming the kind of problem. */
function opensAsLabel(
  part: Part,
  isTitle: boolean,
  citations: readonly Citation[],
  words: Lexicon,
): Match<Severity> | undefined {
  const head = part.prose.length <= 40 ? labelWording(part, words) : wordingOf(part.prose.slice(0, 40), words);
  const [marker] = head.markers;
  if (!marker || !head.opensWithMarker) return undefined;
  const numbered = /^p\d[-.]\d{1,3}(?=\s)/.exec(part.prose)?.[0];
  const rest = part.span.slice(numbered?.length ?? marker.end);
  if (!/^[\s\u4e00-\u9fff]/.test(rest.folded)) return undefined;
  const written = part.span.slice(marker.start, marker.end).folded;
  const beforePlace = citations.some(({ span }) => span.start - rest.start <= 2 && span.start >= rest.start);
  const isCapitals =
    /^[A-Z][A-Z -]+$/.test(written) && (citations.length > 0 || /^\s+(?:`|[A-Z][a-z])/.test(rest.folded));
  const next = wordingOf(part.prose.slice(marker.end).trim().split(/\s+/, 2).join(" ").slice(0, 30), words);
  const namesKind = (isTitle || part.bold || part.beforeColon || citations.length > 0) && next.nouns.includes("one");
  return beforePlace ||
    isCapitals ||
    namesKind ||
    (/^P\d$/.test(written) && !/^\s+[a-z]/.test(rest.folded) && (isTitle || part.bold || citations.length > 0))
    ? marker
    : undefined;
}

/**
 * A tag that closes a statement ("… [HIGH]"), one after its first word ("Security (critical): …"), and beside a citation
 * 🔴 or a bold "Blocker:".
 */
function strayMarkers(parts: readonly Part[], citations: readonly Citation[], words: Lexicon): Match<Severity>[] {
  const isPlaced = citations.some(({ line }) => line !== null);
  return parts.flatMap((part, at) => {
    const closes =
      at === parts.length - 1 &&
      !part.afterColon &&
      (part.bracketed || part.bold || part.isEmoji) &&
      parts.slice(0, Math.min(at, 2)).some(({ prose }, nth) => countWords(prose) > 2 && (nth === 0 || isPlaced));
    const qualifies = at === 1 && part.bracketed && parts[2]?.afterColon === true;
    const interrupts =
      part.bold &&
      part.beforeColon &&
      /^(?:blocker|critical|严重)$/.test(part.prose) &&
      !/^(?:\d|none\b|无)/.test(parts[at + 1]?.prose ?? "") &&
      citations.some(
        ({ line, span }) => line !== null && span.start - part.span.end < 60 && span.start > part.span.end,
      );
    if (!(closes || qualifies || interrupts || (isPlaced && at <= 2 && part.prose === "🔴"))) return [];
    const { markers, ownWords, nouns, fillers } = labelWording(part, words);
    const isTag = ownWords + nouns.length + fillers === 0 && !/\d/.test(part.prose);
    return isTag ? markers.filter(({ phrase }) => !words.of("soft-markers").test(phrase)) : [];
  });
}

/** The markers that follow a title: "Title (High)", "Title — Critical, confidence 95", "`a.ts:3` | 🔴". */
function afterTitle(parts: readonly Part[], isHeading: boolean, isPlace: boolean, words: Lexicon): Match<Severity>[] {
  const matches: Match<Severity>[] = [];
  for (const [at, part] of parts.slice(0, 11).entries()) {
    const { markers, ownWords, opensWithMarker } = labelWording(part, words);
    const isLast = at === parts.length - 1;
    const isValue = part.afterColon && !isHeading && !isPlace;
    const isAlone = (isHeading || isPlace) && markers[0]?.phrase.length === part.prose.length;
    const isSetOff = isAlone || part.isEmoji || part.bracketed || part.bold || part.beforeColon || isLast;
    const isTag =
      (ownWords === 0 && !part.prose.startsWith("with ")) ||
      ((part.bracketed || (isHeading && isLast)) && opensWithMarker && /^[^,]{2,10},/.test(part.prose));
    // The tag may end its line, with the explanation run into it from the next.
    const endsLine = at === 0 && !isValue ? /^[a-z\d]+(?= *\n)/.exec(part.prose.slice(0, 16))?.[0] : undefined;
    if (endsLine && /^[A-Z]/.test(part.span.folded)) return wordingOf(endsLine, words).markers;
    if (isSetOff && !isValue && isTag) {
      const closesTitle = part.isEmoji && !part.bracketed && parts[at + 1]?.bold !== true;
      matches.push(...markers.filter(({ phrase }) => closesTitle || !words.of("soft-markers").test(phrase)));
    } else if (!isHeading && !part.bold && !part.bracketed && !part.isEmoji && !(isPlace && ownWords === 0)) break;
  }
  return matches;
}

/**
 * Finds the markers that a statement uses as labels: those that open it and, in a title or beside a citation,
 * those that brackets, bold or a dash set off.
 */
export function markingOf(
  parts: readonly Part[],
  isHeading: boolean,
  citations: readonly Citation[],
  words: Lexicon,
): Marking {
  const matches: Match<Severity>[] = [];
  let titleAt = 0;
  for (const part of parts) {
    const wording = labelWording(part, words);
    const isSentence =
      wording.fillers > 1 &&
      !part.bracketed &&
      !isHeading &&
      !wording.opensWithMarker &&
      (titleAt === 0 || wording.markers.length > 0);
    const isTag = part.bracketed && wording.ownWords <= 2;
    const qualified = qualifiedCritical(part, words);
    if (qualified.length === 0 && (isSentence || (wording.ownWords > 0 && !isTag))) break;
    matches.push(
      ...(qualified.length === 0 && (wording.ownWords === 0 || wording.opensWithMarker) ? wording.markers : qualified),
    );
    titleAt += 1;
  }
  const title = parts[titleAt];
  const opener = title && opensAsLabel(title, isHeading, citations, words);
  if (opener) matches.push(opener);

  const isPlace = title !== undefined && (citations[0]?.span.start ?? Infinity) - title.span.start <= 1;
  if (title && (isHeading || title.bold || isPlace))
    matches.push(...afterTitle(parts.slice(titleAt + 1), isHeading, isPlace, words));
  if (title && !isHeading) matches.push(...strayMarkers(parts.slice(titleAt), citations, words));
  return { rating: ratingOf(matches, words), titleAt };
}
