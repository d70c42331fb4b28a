import { foldTyping } from "./fold.js";
import { lowerCase, type Span } from "./source.js";
import { tokenize, tokenPattern } from "./tokens.js";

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
  next?: Map<string, Trie<List>>;
  entry?: Phrase<List>;
}

/** The group whose phrases hide the shorter ones inside them: "fail fast" hides "fast". */
export const EXCEPT = "except";

const SCANNER = tokenPattern();
const LONGEST_OPENING = 40;
const PLAIN_WORDS = /^[a-z0-9 ]+$/;

export const phraseTokens = (phrase: string): string[] =>
  PLAIN_WORDS.test(phrase) ? phrase.split(" ").filter(Boolean) : tokenize(lowerCase(foldTyping(phrase.normalize())));

/** Finds whole phrases, longest first, across any spacing. Where two entries are one phrase, the earlier holds. */
export class PhraseSet<List extends string = string> {
  readonly #root: Trie<List> = {};

  constructor(entries: Iterable<Phrase<List>>) {
    for (const entry of entries) {
      let node = this.#root;
      for (const token of phraseTokens(entry.phrase)) {
        const next = (node.next ??= new Map<string, Trie<List>>());
        next.set(token, (node = next.get(token) ?? {}));
      }
      node.entry ??= entry;
    }
  }

  /** Every match in lower-case text, exceptions included. The tokens between them go to `onOther`. */
  scan(lower: string, onOther?: (token: string, start: number) => void): Match<List>[] {
    const matches: Match<List>[] = [];
    const decomposed = /[\u0300-\u036f]/.test(lower);
    for (let from = 0; ;) {
      SCANNER.lastIndex = from;
      const first = SCANNER.exec(lower);
      if (!first) return matches;
      from = SCANNER.lastIndex;
      let longest: Phrase<List> | undefined;
      let node: Trie<List> | undefined = this.#root;
      for (let token: RegExpExecArray | null = first; token; token = node.next ? SCANNER.exec(lower) : null) {
        node = node.next?.get(decomposed ? token[0].normalize() : token[0]);
        if (!node) break;
        if (node.entry) [longest, from] = [node.entry, SCANNER.lastIndex];
      }
      if (longest) matches.push({ ...longest, start: first.index, end: from });
      else onOther?.(first[0], first.index);
    }
  }

  match(lower: string): Match<List>[] {
    return this.scan(lower).filter(({ group }) => group !== EXCEPT);
  }

  /** The match that the text opens with. */
  opening(lower: string): Match<List> | undefined {
    const [first] = this.match(lower.slice(0, LONGEST_OPENING));
    return first?.start === 0 ? first : undefined;
  }

  test(lower: string): boolean {
    return this.match(lower).length > 0;
  }

  /** The matches in the writer's own words: not in code, link targets or quotations. */
  find(spans: readonly Span[]): Found<List>[] {
    return spans.flatMap((span) =>
      this.match(span.prose).map(({ start, end, ...phrase }) => ({ ...phrase, span: span.slice(start, end) })),
    );
  }

  /** The entry that the text is, with no other word beside it. */
  whole(lower: string): Match<List> | undefined {
    let others = 0;
    const matches = this.scan(lower, (token) => (others += Number(/^[\w\u00c0-\u052f\u3040-\ud7af]/.test(token))));
    return others === 0 && matches.length === 1 && matches[0]?.group !== EXCEPT ? matches[0] : undefined;
  }
}
