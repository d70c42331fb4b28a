import type { Lexicon } from "../text/lexicon.js";
import { wordingOf, type Part } from "./parts.js";

export type Status = "resolved" | "open";

const TICK = /^[✅✔✓☑]/;

export const isTick = (part: Part | undefined): boolean => TICK.test(part?.prose ?? "");

/** Where the text says "fixed". Chinese puts the place inside the verb: 已在 3f2a1c9 中修复. */
export function resolvedIn(prose: string, words: Lexicon): { start: number; end: number; phrase: string } | undefined {
  const split = /已[在于][^,;。]{1,40}?(?:修复|解决)/.exec(prose);
  return split
    ? { start: split.index, end: split.index + split[0].length, phrase: split[0] }
    : words.of("resolved").match(prose)[0];
}

/** "… only for GET", "… in 2 of 3 handlers" */
function isPartial(afterFixed: string): boolean {
  const [, done, all] = /\s(\d{1,3}) ?(?:of|\/) ?(?:the )?(\d{1,3})(?:\s|$)/.exec(afterFixed) ?? [];
  return Number(done) < Number(all) || /^\s*only\b|\bonly\s*$/.test(afterFixed);
}

/** What a yes or a no says, after "Fixed?" */
export function statusOfAnswer(prose: string, words: Lexicon): Status | undefined {
  const answer = prose.length <= 12 ? words.of("answer-yes", "answer-no").whole(prose)?.list : undefined;
  return answer === "answer-no" || prose.startsWith("❌")
    ? "open"
    : answer || TICK.test(prose)
      ? "resolved"
      : undefined;
}

/** What a part says of a finding, where it is a status and not a sentence that happens to hold "fixed" or "closed". */
export function statusOfPart(
  { prose: whole, span, beforeColon }: Part,
  afterTick: boolean,
  words: Lexicon,
): Status | undefined {
  // A status may end its line, with the next sentence below it, or have the next field run into it.
  const pattern = beforeColon ? /^\S+(?=\s+[A-Z][a-z]+$)/ : /^\S+(?=[ \t]*\n\s*(?:[A-Z][a-z]|`))/;
  const prose = pattern.exec(span.folded)?.[0].toLowerCase() ?? whole;
  const match = resolvedIn(prose, words);
  if (!match)
    return prose.length <= 30 &&
      /^(?:still|un|re|open|pending|deferred|partial|未|待|仍|部分)/.test(prose) &&
      words.of("unresolved").test(prose) &&
      wordingOf(prose, words).ownWords <= 2
      ? "open"
      : undefined;
  const [before, after] = [prose.slice(0, match.start), prose.slice(match.end)];
  // "The connection is not closed" is the problem, and no status.
  if (
    /^(?:closed|applied)$/.test(match.phrase) &&
    /\w (?:not|never) $/.test(before) &&
    !/issue|finding|fix|still/.test(before)
  )
    return undefined;
  if (words.of("unresolved", "reopened").test(`${before.slice(-30)} . ${after}`) || isPartial(after)) return "open";
  // "Fixed in 4.17.21" names the release of a dependency that the code does not use yet.
  const following = span.source.span(span.start + match.start, span.start + match.end + 20).folded;
  if (!afterTick && /^[Ff]ixed in[\s:*`>=]+(?:version |v)?\d+\.\d/.test(following)) return undefined;
  const opensPart =
    /^(?:(?:now|already|verified|confirmed|fully|all|auto|status|thanks|this|was|is|has been)[\s,-]+|本[\s\w次轮]{1,5}|现)*$/.test(
      before,
    );
  const hasDetail = words.of("resolved-details").match(after)[0]?.start === after.search(/\S/) && after.length <= 60;
  if (after === "" && /^(?:now |已)[^,]{1,40}, ?$/.test(before)) return "resolved";
  // "This is fixed by binding the id" may as well be advice.
  if (/\bthis\b/.test(before))
    return opensPart && /^(?: now)?$|^ in (?:commit )?\0*[\da-f]{0,40}$/.test(after) ? "resolved" : undefined;
  return opensPart && (afterTick || hasDetail || /^[\s\0\d]*(?:,|$)/.test(after)) ? "resolved" : undefined;
}

/** Whether a section's name says that what it lists is resolved: "Resolved", "Critical Issues Fixed". */
export function statusOfSection(prose: string, words: Lexicon): Status | undefined {
  const match = words.of("resolved").match(prose)[0];
  if (words.of("open-section").test(prose) || (!match && /\bregressions?$/.test(prose))) return "open";
  if (saysAllResolved(prose, words)) return "resolved";
  if (!match) return undefined;
  if (words.of("unresolved").test(prose)) return "open";
  const rest = `${prose.slice(0, match.start)} ${prose.slice(match.end)}`.replace(
    /previous(?:ly)?|prior|earlier|round|since|last|from|during|already|verified|raised|reported|both|what w(?:as|ere)|本次|本轮/g,
    "",
  );
  const { ownWords, nouns } = wordingOf(rest, words);
  return ownWords <= (nouns.includes("many") ? 3 : Number(nouns.length > 0 || /已/.test(match.phrase))) &&
    match.phrase !== "done" &&
    !/^-/.test(prose.slice(match.end))
    ? "resolved"
    : undefined;
}

/** "All resolved.", "No findings remain." */
export const saysAllResolved = (prose: string, words: Lexicon): boolean =>
  /\b(?:no|all|both)\b|均|全部/.test(prose) &&
  !/\b(?:if|once|when|until|except|but|not|almost|nearly)\b|除|但/.test(prose) &&
  (words.of("all-resolved").test(prose) ||
    /^(?:all|both)\b(?:.{0,60} (?:are|were|have been))?(?: now)? (?:resolved|fixed|addressed)\W*$/s.test(prose));
