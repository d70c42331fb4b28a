import type { Lexicon } from "../text/lexicon.js";
import type { Match } from "../text/phrases.js";
import { lowerCase, type Span } from "../text/source.js";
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

export const labelWording = ({ prose }: Part, words: Lexicon): Wording =>
  prose.length > LONGEST_LABEL ? SENTENCE : wordingOf(prose, words);

/** The rating in the value of a Severity field or cell: the markers that open it, before any explanation. */
export function ratingIn(value: Span, words: Lexicon, strict = false): Rating | undefined {
  const matches: Match<Severity>[] = [];
  const head = value.slice(0, Math.min(value.length, 200));
  // A value in backticks or quotes is still the value.
  for (const part of splitParts(head, lowerCase(head.folded).replace(/[`"]/g, "|"))) {
    if (matches.some(({ phrase }) => /^[\w\u4e00-\u9fff]/.test(phrase)) && !part.isEmoji) break;
    const wording = wordingOf(part.prose.split(",")[0] ?? "", words);
    if (wording.ownWords === 0) matches.push(...wording.markers);
    else if (wording.opensWithMarker && !strict) matches.push(...wording.markers.slice(0, 1));
    if (wording.ownWords > 0) break;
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
  const head = wordingOf(part.prose.slice(0, 40), words);
  const [marker] = head.markers;
  if (!marker || !head.opensWithMarker) return undefined;
  const rest = part.span.slice(marker.end);
  if (!/^[\s\u4e00-\u9fff]/.test(rest.folded)) return undefined;
  const written = part.span.slice(marker.start, marker.end).folded;
  const beforePlace = citations.some(({ span }) => span.start - rest.start <= 2 && span.start >= rest.start);
  const isCapitals =
    /^[A-Z][A-Z -]+$/.test(written) && (citations.length > 0 || /^\s+(?:`|[A-Z][a-z])/.test(rest.folded));
  const next = wordingOf(part.prose.slice(marker.end).trim().split(/\s+/, 2).join(" ").slice(0, 30), words);
  const namesKind = (isTitle || part.bold || part.beforeColon) && next.nouns.includes("one");
  return beforePlace || isCapitals || namesKind || (/^P\d$/.test(written) && (isTitle || citations.length > 0))
    ? marker
    : undefined;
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
    const isSentence = wording.fillers > 1 && !part.bracketed && !isHeading && !wording.opensWithMarker;
    const isTag = part.bracketed && wording.ownWords <= 2;
    if (wording.ownWords > 0 && !isTag) break;
    if (isSentence) break;
    if (wording.ownWords === 0 || wording.opensWithMarker) matches.push(...wording.markers);
    titleAt += 1;
  }
  const title = parts[titleAt];
  const opener = title && opensAsLabel(title, isHeading, citations, words);
  if (opener) matches.push(opener);

  const isPlace = title !== undefined && (citations[0]?.span.start ?? Infinity) - title.span.start <= 1;
  if (title && (isHeading || title.bold || isPlace)) {
    for (const part of parts.slice(titleAt + 1, titleAt + 12)) {
      const { markers, ownWords, opensWithMarker } = labelWording(part, words);
      const isValue = part.afterColon && !isHeading && !isPlace;
      const isSetOff = part.isEmoji || part.bracketed || part.bold || part.beforeColon || part === parts.at(-1);
      if (
        isSetOff &&
        !isValue &&
        (ownWords === 0 || (part.bracketed && opensWithMarker && /^[^,]{2,10},/.test(part.prose)))
      ) {
        const closesTitle =
          part.isEmoji && !part.bracketed && (part === parts.at(-1) || parts[parts.indexOf(part) + 1]?.bold !== true);
        matches.push(...markers.filter(({ phrase }) => closesTitle || !words.of("soft-markers").test(phrase)));
      } else if (!isHeading && !part.bold && !part.bracketed && !part.isEmoji) break;
    }
  }
  return { rating: ratingOf(matches, words), titleAt };
}
