import { onDemand } from "../on-demand.js";

export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : nouns}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const shorten = (text: string, limit = 80): string =>
  text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;

export function listed(items: readonly string[], limit = 10): string {
  const rest = items.length - limit;
  return items.slice(0, limit).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

export function didYouMean(typed: string, known: readonly string[]): string {
  if (known.length === 0) return "";
  const completed = typed.length >= 3 ? known.find((name) => name.startsWith(typed)) : undefined;
  return ` Did you mean "${completed ?? onDemand.levenshtein().closest(typed.slice(0, 100), known)}"?`;
}

/** By code unit, so that no locale changes an order. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
