import { foldTyping } from "./fold.js";
import { lowerCase, type Span } from "./source.js";
import { tokenEnd, tokenize, tokenStart } from "./tokens.js";

export interface Phrase<List extends string = string> {
  list: List;
  group: string;
  phrase: string;
}

export interface Match<List extends string = string> extends Phrase<List> {
  start: number;
  end: number;
}

export interface Found<List extends string = string> extends Phrase<List> {
  span: Span;
}

interface Trie<List extends string> {
  next: Map<string, Trie<List>> | undefined;
  entry: Phrase<List> | undefined;
}

/** The group whose phrases hide the shorter ones inside them: "fail fast" hides "fast". */
export const EXCEPT = "except";

const PLAIN_WORDS = /^[a-z0-9 ]+$/;

export const phraseTokens = (phrase: string): string[] =>
  PLAIN_WORDS.test(phrase) ? phrase.split(" ").filter(Boolean) : tokenize(lowerCase(foldTyping(phrase.normalize())));

const SKETCHES = 2048;

/** A number for a token, from its ends and its length. It rules most tokens out before they are copied. */
const sketch = (text: string, start: number, end: number): number =>
  (text.charCodeAt(start) * 67 + text.charCodeAt(end - 1) * 13 + end - start) % SKETCHES;

const [NO_SHELF, SHELVES] = [0, 28];

/** Indexing every phrase would be a tenth of a short run, so phrases wait by first letter, and Chinese ones together. */
function shelfOf(code: number): number {
  const letter = (code | 32) - 96;
  return letter >= 1 && letter <= 26 ? letter : code >= 0x4e00 && code <= 0x9fff ? 27 : NO_SHELF;
}

/** Finds whole phrases, longest first, across any spacing. Where two entries are one phrase, the earlier holds. */
export class PhraseSet<List extends string = string> {
  readonly #root: Trie<List> = { next: undefined, entry: undefined };
  readonly #openers = new Uint8Array(SKETCHES);
  readonly #shelves = new Array<Phrase<List>[] | undefined>(SHELVES).fill(undefined);
  #hasAccents = false;

  constructor(entries: Iterable<Phrase<List>>) {
    for (const entry of entries) {
      const shelf = shelfOf(entry.phrase.normalize().charCodeAt(0));
      if (shelf === NO_SHELF) this.#add(entry);
      else (this.#shelves[shelf] ??= []).push(entry);
    }
  }

  #add(entry: Phrase<List>): void {
    let node = this.#root;
    for (const token of phraseTokens(entry.phrase)) {
      if (node === this.#root) this.#openers[sketch(token, 0, token.length)] = 1;
      const next = (node.next ??= new Map<string, Trie<List>>());
      next.set(token, (node = next.get(token) ?? { next: undefined, entry: undefined }));
    }
    node.entry ??= entry;
    this.#hasAccents ||= /[\u00c0-\u052f]/.test(entry.phrase);
  }

  /** The longest entry that starts with the token from `start` to `firstEnd`. */
  #at(lower: string, start: number, firstEnd: number): Match<List> | undefined {
    const shelf = shelfOf(lower.charCodeAt(start));
    const waiting = this.#shelves[shelf];
    if (waiting) {
      this.#shelves[shelf] = undefined;
      for (const entry of waiting) this.#add(entry);
    }
    if (!this.#hasAccents && this.#openers[sketch(lower, start, firstEnd)] === 0) return undefined;
    let longest: Match<List> | undefined;
    let node: Trie<List> | undefined = this.#root;
    for (let from = start, end = firstEnd; ; end = tokenEnd(lower, from)) {
      const token = lower.slice(from, end);
      node = node.next?.get(this.#hasAccents ? token.normalize() : token);
      const entry = node?.entry;
      if (entry) longest = { list: entry.list, group: entry.group, phrase: entry.phrase, start, end };
      from = tokenStart(lower, end);
      if (!node?.next || from === lower.length) return longest;
    }
  }

  /** Every match in lower-case text, exceptions included. The tokens between them go to `onOther`. */
  scan(lower: string, onOther?: (start: number, end: number) => void): Match<List>[] {
    const matches: Match<List>[] = [];
    for (let start = tokenStart(lower, 0); start < lower.length;) {
      const end = tokenEnd(lower, start);
      const match = this.#at(lower, start, end);
      if (match) matches.push(match);
      else onOther?.(start, end);
      start = tokenStart(lower, match?.end ?? end);
    }
    return matches;
  }

  match(lower: string): Match<List>[] {
    const matches = this.scan(lower);
    return matches.length === 0 ? matches : matches.filter(({ group }) => group !== EXCEPT);
  }

  /** The match that the text opens with. */
  opening(lower: string): Match<List> | undefined {
    const match = lower === "" ? undefined : this.#at(lower, 0, tokenEnd(lower, 0));
    return match?.group === EXCEPT ? undefined : match;
  }

  test(lower: string): boolean {
    return this.match(lower).length > 0;
  }

  /** The matches in the writer's own words: not in code, link targets or quotations. */
  find(spans: readonly Span[]): Found<List>[] {
    return spans.flatMap((span) =>
      this.match(span.prose).map(({ list, group, phrase, start, end }) => ({
        list,
        group,
        phrase,
        span: span.slice(start, end),
      })),
    );
  }

  /** The entry that the text is, with no other word beside it. */
  whole(lower: string): Match<List> | undefined {
    let hasOthers = false;
    const matches = this.scan(
      lower,
      (start) => (hasOthers ||= /[\w\u00c0-\u052f\u3040-\ud7af]/.test(lower.charAt(start))),
    );
    return !hasOthers && matches.length === 1 && matches[0]?.group !== EXCEPT ? matches[0] : undefined;
  }
}
