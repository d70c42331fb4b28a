import { lowerCase } from "./source.js";

const LETTER = "a-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u0300-\\u052f";
/** Scripts that are written without spaces. */
export const IDEOGRAPH = "\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";

/** A word, or else one character, of lower-case text. Spaces, hyphens, underscores and asterisks only separate. */
export const tokenPattern = (): RegExp =>
  new RegExp(`[${LETTER}0-9]+(?:'[a-z]+)?|[\\ud800-\\udbff][\\udc00-\\udfff]|\\0+|[^\\s_*-]`, "g");

const TOKEN = tokenPattern();
const TERM = new RegExp(`[${LETTER}0-9]+|[${IDEOGRAPH}]+`, "g");
const WORD_CHARACTER = new RegExp(`[${LETTER}A-Z${IDEOGRAPH}]`);

export const tokenize = (lower: string): string[] => lower.match(TOKEN) ?? [];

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
