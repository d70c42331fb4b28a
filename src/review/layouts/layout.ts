import type { Lexicon } from "../../text/lexicon.js";
import type { Rating } from "../markers.js";
import type { Entry } from "../outline.js";
import type { Status } from "../status-words.js";

/** What the sections around an entry hand down to it. */
export interface Scope {
  words: Lexicon;
  /** The severity of the nearest group. */
  inherited: Rating | undefined;
  status: Status | undefined;
  kind: "recap" | "praise" | "legend" | undefined;
}

/** An entry that a layout takes for a finding. */
export interface Claim {
  rating: Rating;
  /** Whether the severity is its own, and not its group's. */
  own: boolean;
  status?: Status | undefined;
  challenge?: { escalated: boolean };
}

/** One way of writing a finding. */
export type Layout = (entry: Entry, scope: Scope) => Claim | undefined;
