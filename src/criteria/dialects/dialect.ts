import type { Lexicon } from "../../text/lexicon.js";
import type { Item } from "../items.js";
import type { Placed } from "../sections.js";

/** One way of writing criteria. */
export interface Dialect {
  /** Whether a document is unmistakably in it. A dialect without this must be asked for. */
  recognises?(placed: readonly Placed[], words: Lexicon): boolean;
  outcomes(placed: readonly Placed[], words: Lexicon): Item[];
}
