import type { Lexicon } from "../text/lexicon.js";
import { stem } from "../text/similarity.js";
import { terms } from "../text/tokens.js";

/** What a text is about: its stemmed words, without paths, numbers and words such as "the". */
export function topicTerms(text: string, words: Lexicon): Set<string> {
  const stopWords = words.of("stop-words");
  const plain = text
    .slice(0, 1000)
    .replace(/(?<![\w./-])[\w./-]+:\d+/g, " ")
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  return new Set(
    terms(plain)
      .filter((term) => !/^\d+$/.test(term) && !stopWords.test(term))
      .map(stem),
  );
}
