import { wordLists, type WordListName } from "../generated/words.js";
import { PhraseSet, phraseTokens, type Phrase } from "./phrases.js";

export type { WordListName };
export type WordChanges = Partial<Record<string, { add?: string[]; remove?: string[] }>>;

export const wordListNames = Object.keys(wordLists) as WordListName[];

const keyOf = (phrase: string): string => phraseTokens(phrase).join(" ");

/** The matcher for some lists, and those for the same lists with one more. */
interface Sets {
  set?: PhraseSet;
  more: Map<WordListName, Sets>;
}

/** The word lists of `rules/words/`, with a config's changes. */
export class Lexicon {
  readonly #sets: Sets = { more: new Map() };

  constructor(private readonly changes: WordChanges = {}) {}

  entries<List extends WordListName>(list: List): Phrase<List>[] {
    if (!Object.hasOwn(wordLists, list)) throw new Error(`there is no word list "${list}"`);
    const { add = [], remove = [] } = this.changes[list] ?? {};
    const removed = new Set(remove.map(keyOf));
    const builtIn = Object.entries(JSON.parse(wordLists[list]) as Record<string, string[]>).flatMap(
      ([group, phrases]) => phrases.map((phrase) => ({ list, group, phrase })),
    );
    const kept = removed.size === 0 ? builtIn : builtIn.filter(({ phrase }) => !removed.has(keyOf(phrase)));
    return [...add.map((phrase) => ({ list, group: "added", phrase })), ...kept];
  }

  /** One matcher for several lists. A phrase that two of them hold belongs to the earlier. */
  of<List extends WordListName>(...lists: List[]): PhraseSet<List> {
    let known = this.#sets;
    for (const list of lists) {
      let next = known.more.get(list);
      if (!next) known.more.set(list, (next = { more: new Map() }));
      known = next;
    }
    return (known.set ??= new PhraseSet(lists.flatMap((list) => this.entries(list)))) as PhraseSet<List>;
  }
}
