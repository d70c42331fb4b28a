import { isIdeograph, terms } from "./tokens.js";

export type Terms = ReadonlySet<string>;

export function sharedCount(a: Terms, b: Terms): number {
  const [small, large] = a.size <= b.size ? [a, b] : [b, a];
  let shared = 0;
  for (const term of small) if (large.has(term)) shared += 1;
  return shared;
}

export function jaccard(a: Terms, b: Terms): number {
  const shared = sharedCount(a, b);
  return shared / (a.size + b.size - shared || 1);
}

/** The share of the smaller set that the other has too. */
export const overlap = (a: Terms, b: Terms): number => sharedCount(a, b) / (Math.min(a.size, b.size) || 1);

/** Word triples, and character pairs for Chinese. */
export function shingles(text: string): Set<string> {
  const all = terms(text);
  const words = all.filter((term) => !isIdeograph(term));
  const triples = words.length < 3 ? words : words.slice(2).map((word, at) => `${words[at]} ${words[at + 1]} ${word}`);
  return new Set([...triples, ...all.filter(isIdeograph)]);
}

/** Drops an English ending, so that "retried", "retries" and "retrying" are one term. */
export const stem = (word: string): string =>
  word.length > 3
    ? word.replace(/(?<=...)(?:ication|ation|ing|ed|es|(?<!s)s|ly|(?<=.....)al)$/, "").replace(/(?<=...)[eiy]$/, "")
    : word;

const ITEMS_PER_TERM = 12;
const TERMS_PER_ITEM = 12;

/**
 * Finds the few items worth comparing with a given one: those that share one of its rarest terms.
 * Both caps keep the comparing of all with all linear.
 */
export class TermIndex<Item> {
  readonly #items = new Map<string, Item[]>();

  add(item: Item, itemTerms: Iterable<string>): void {
    for (const term of itemTerms) {
      const items = this.#items.get(term);
      if (items) items.push(item);
      else this.#items.set(term, [item]);
    }
  }

  near(itemTerms: Iterable<string>): Set<Item> {
    const lists = Array.from(itemTerms, (term) => this.#items.get(term) ?? []).filter(({ length }) => length > 0);
    const rarest = lists.sort((a, b) => a.length - b.length).slice(0, TERMS_PER_ITEM);
    return new Set(rarest.flatMap((items) => items.slice(-ITEMS_PER_TERM)));
  }
}
