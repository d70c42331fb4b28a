import type { Lexicon } from "../text/lexicon.js";
import type { Span } from "../text/source.js";
import { countWords } from "../text/tokens.js";
import { splitParts, wordingOf, type Part } from "./parts.js";

export type Status = "resolved" | "open";

const TICK = /^[✅✔✓☑]/;

export const isTick = (part: Part | undefined): boolean => TICK.test(part?.prose ?? "");

/** What a part says of a finding, where it is a status and not a sentence that happens to hold "fixed" or "closed". */
function statusOfPart(
  { prose: whole, span, beforeColon }: Part,
  afterTick: boolean,
  words: Lexicon,
): Status | undefined {
  // A status may end its line, with the next sentence below it, or have the next field run into it.
  const pattern = beforeColon ? /^\S+(?=\s+[A-Z][a-z]+$)/ : /^\S+(?=[ \t]*\n\s*(?:[A-Z][a-z]|`))/;
  const prose = pattern.exec(span.folded)?.[0].toLowerCase() ?? whole;
  const match = words.of("resolved").match(prose)[0];
  if (!match)
    return prose.length <= 30 &&
      /^(?:still|un|re|open|pending|deferred|partial|未|待|仍|部分)/.test(prose) &&
      words.of("unresolved").test(prose) &&
      wordingOf(prose, words).ownWords <= 2
      ? "open"
      : undefined;
  const [before, after] = [prose.slice(0, match.start), prose.slice(match.end)];
  if (words.of("unresolved").test(`${before.slice(-30)} . ${after}`)) return "open";
  const opensPart =
    /^(?:(?:now|already|verified|confirmed|fully|all|auto|status|was|is|has been)[\s,-]+|本[\s\w次轮]{1,5}|现)*$/.test(
      before,
    );
  const hasDetail = words.of("resolved-details").match(after)[0]?.start === after.search(/\S/) && after.length <= 60;
  return opensPart && (afterTick || hasDetail || /^[\s\0\d]*(?:,|$)/.test(after)) ? "resolved" : undefined;
}

/** Open wherever any of the statuses says so. */
export const settle = (...statuses: (Status | undefined)[]): Status | undefined =>
  statuses.includes("open") ? "open" : statuses.find((status) => status !== undefined);

/** The status in a finding's first statement or heading. `title` is the part that names the problem. */
export function statusOfLead(
  parts: readonly Part[],
  titleAt: number,
  isTitle: boolean,
  words: Lexicon,
): Status | undefined {
  const statuses = parts.map((part, at) => {
    const status = statusOfPart(part, isTick(parts[at - 1]), words);
    // Deep in running text, "Done." or "(fixed)" may speak of anything.
    const isSetOff =
      /[—–-]\s*$/.test(part.span.source.folded.slice(Math.max(0, part.span.start - 3), part.span.start)) ||
      at <= titleAt + 2 ||
      part.bold ||
      isTick(parts[at - 1]) ||
      at >= parts.length - 2;
    const isEveryday =
      /done|applied|corrected|closed|sealed|dismissed|已完成|已关闭/.test(part.prose) &&
      !part.bold &&
      !isTick(parts[at - 1]) &&
      at > titleAt &&
      at < parts.length - 1;
    const isTitleItself =
      at === titleAt &&
      !isTick(parts[at - 1]) &&
      !words.of("resolved").whole(part.prose) &&
      !part.beforeColon &&
      !part.bracketed;
    const isTakenBack =
      status === "resolved" && /^(?:but|however|except|still|not|但|仍)/.test(parts[at + 1]?.prose ?? "");
    return isTakenBack
      ? "open"
      : status === "resolved" && (!isSetOff || isTitleItself || isEveryday)
        ? undefined
        : status;
  });
  const title = parts[titleAt];
  const isStruck =
    title?.struck === true &&
    parts.slice(titleAt).every((part) => part.struck || !words.of("unresolved").test(part.prose));
  const isTicked =
    parts.slice(0, titleAt).some(isTick) ||
    (isTitle && (isTick(parts.at(-1)) || /^PASS(?:ED)?$/.test(parts.at(-1)?.span.folded ?? "")));
  const struckMost = parts.filter(({ struck }) => struck).reduce((sum, { prose }) => sum + prose.length, 0) >= 8;
  return settle(...statuses, isTicked || (isStruck && struckMost) ? "resolved" : undefined);
}

/** The status in the value of a Status field or cell, where a tick is enough. */
export function statusOfValue(value: Span, words: Lexicon): Status | undefined {
  const parts = splitParts(value);
  const first = parts.find(({ isEmoji }) => !isEmoji);
  const opening = parts.slice(0, first ? parts.indexOf(first) + 1 : undefined);
  if (opening.some(({ prose }) => words.of("unresolved").test(prose.slice(0, 40)))) return "open";
  const saysResolved = words.of("resolved").opening(first?.prose ?? "") !== undefined;
  // "✅ Confirmed" and "✅ Valid" tick the finding, not its fix.
  const isTicked =
    isTick(parts[0]) && !/^(?:confirm|valid|verified$|reproduc|agree|确认|已确认|属实)/.test(first?.prose ?? "");
  return settle(
    statusOfLead(parts, parts.length, false, words) === "open" ? "open" : undefined,
    saysResolved || isTicked ? "resolved" : undefined,
    ...opening.map((part) => statusOfPart(part, false, words)),
  );
}

/** The status in a cell of any other column, where a tick alone says nothing. */
export function statusOfCell(cell: Span, words: Lexicon): Status | undefined {
  if (!cell.folded.includes("~~") && !words.of("resolved").test(cell.prose)) return undefined;
  return statusOfLead(
    splitParts(cell).filter((part, at, all) => !isTick(part) || words.of("resolved").test(all[at + 1]?.prose ?? "")),
    0,
    false,
    words,
  );
}

/** The status in a later statement of a finding, such as "Closed — the key is now sent." "Fixed:" labels proposed code instead. */
export function statusOfRemark(parts: readonly Part[], words: Lexicon): Status | undefined {
  const at = parts.findIndex(({ isEmoji }) => !isEmoji);
  const part = parts[at];

  const labelsCode =
    part?.beforeColon === true &&
    countWords(
      parts
        .slice(at + 1, at + 6)
        .map(({ prose }) => prose)
        .join(" "),
    ) < 2 &&
    !/applied|已/.test(part.prose);
  if (!part || part.prose.length > 80 || labelsCode) return undefined;
  const status = statusOfPart(part, false, words);
  const isStatus = status === "resolved" || wordingOf(part.prose, words).ownWords <= 2;
  return isStatus && !/^(?:done|applied|corrected)/.test(part.prose)
    ? settle(status, status && statusOfLead(parts, at, false, words))
    : undefined;
}

/** Whether a section's name says that what it lists is resolved: "Resolved", "Critical Issues Fixed". */
export function statusOfSection(prose: string, words: Lexicon): Status | undefined {
  const match = words.of("resolved").match(prose)[0];
  if (/\bun(?:resolved|fixed|addressed)|\b(?:new|open|remain(?:s|ing)|outstanding)\b|未|待|新/.test(prose))
    return "open";
  if (!match) return undefined;
  if (words.of("unresolved").test(prose)) return "open";
  const rest = `${prose.slice(0, match.start)} ${prose.slice(match.end)}`.replace(
    /previous(?:ly)?|prior|earlier|round|since|last|from|during|already|verified|本次|本轮/g,
    "",
  );
  const { ownWords, nouns } = wordingOf(rest, words);
  return ownWords <= (nouns.includes("many") ? 3 : Number(nouns.length > 0 || /已/.test(match.phrase))) &&
    match.phrase !== "done" &&
    !/^-/.test(prose.slice(match.end))
    ? "resolved"
    : undefined;
}
