import { lowerCase } from "./source.js";

const LETTER = "a-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u0300-\\u052f";
/** Scripts that are written without spaces. */
export const IDEOGRAPH = "\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";

const TERM = new RegExp(`[${LETTER}0-9]+|[${IDEOGRAPH}]+`, "g");
const WORD_CHARACTER = new RegExp(`[${LETTER}A-Z${IDEOGRAPH}]`);

const [GAP, WORD, BLANKED, SURROGATE, SIGN] = [1, 2, 3, 4, 5];
const KIND = new RegExp(`([\\s_*-])|([${LETTER}0-9])|(\\0)|([\\ud800-\\udbff])`);
const kinds = new Uint8Array(0x10000);

function classify(code: number): number {
  const groups = KIND.exec(String.fromCharCode(code));
  return (kinds[code] = groups ? groups.findLastIndex((group) => group !== undefined) : SIGN);
}

// Every word list scans with these, and a table is several times as fast as a match object for each token.
function kindAt(text: string, at: number): number {
  if (at >= text.length) return SIGN;
  const code = text.charCodeAt(at);
  return kinds[code] || classify(code);
}

function endOfRun(text: string, from: number, kind: number): number {
  let at = from;
  while (kindAt(text, at) === kind) at += 1;
  return at;
}

/** Where the next token starts, or the text ends. Spaces, hyphens, underscores and asterisks only separate. */
export const tokenStart = (lower: string, from: number): number => endOfRun(lower, from, GAP);

/** A token is a word, a blanked stretch, or else one character, of lower-case text. */
export function tokenEnd(lower: string, start: number): number {
  const kind = kindAt(lower, start);
  if (kind !== WORD && kind !== BLANKED) return Math.min(start + (kind === SURROGATE ? 2 : 1), lower.length);
  const end = endOfRun(lower, start, kind);
  const isContracted = kind === WORD && end < lower.length && lower[end] === "'" && kindAt(lower, end + 1) === WORD;
  return isContracted ? endOfRun(lower, end + 1, WORD) : end;
}

export function tokenize(lower: string): string[] {
  const tokens: string[] = [];
  for (let start = tokenStart(lower, 0); start < lower.length;) {
    const end = tokenEnd(lower, start);
    tokens.push(lower.slice(start, end));
    start = tokenStart(lower, end);
  }
  return tokens;
}

/** As `matchAll`, which copies its pattern on each call. The pattern is global and matches no empty text. */
export function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

export const isIdeograph = (text: string): boolean => text.charCodeAt(0) >= 0x3040 && text.charCodeAt(0) <= 0xd7af;

export const hasLetters = (text: string): boolean => WORD_CHARACTER.test(text);

/** What texts are compared by: lower-case words, and pairs of characters for Chinese. */
export function terms(text: string): string[] {
  const found: string[] = [];
  for (const run of lowerCase(text).normalize().match(TERM) ?? []) {
    if (!isIdeograph(run) || run.length === 1) found.push(run);
    else for (let at = 1; at < run.length; at += 1) found.push(run.slice(at - 1, at + 1));
  }
  return found;
}

/** How many words a text has, where two Chinese characters make one. */
export function countWords(text: string): number {
  const runs = lowerCase(text).match(TERM) ?? [];
  return runs.reduce((sum, run) => sum + (isIdeograph(run) ? run.length / 2 : 1), 0);
}
