import type { Cell } from "../markdown/blocks.js";
import type { Lexicon } from "../text/lexicon.js";
import type { Span } from "../text/source.js";
import { countWords } from "../text/tokens.js";
import { splitParts, wordingOf, type Part } from "./parts.js";
import { isTick, resolvedIn, statusOfAnswer, statusOfPart, type Status } from "./status-words.js";

const ELSEWHERE = /\b(?:still(?! pass| work)|not|the same (?:bug|problem|issue|flaw))\b/;

/** Open wherever any of the statuses says so. */
export const settle = (...statuses: (Status | undefined)[]): Status | undefined =>
  statuses.includes("open") ? "open" : statuses.find((status) => status !== undefined);

/** "Closed" and "done" also name what the code does. Past the title, they need a tick, or a capital and a place apart. */
function isEveryday({ prose, span, bold, bracketed }: Part, isLast: boolean): boolean {
  if (!/done|applied|corrected|closed|sealed|dismissed|已完成|已关闭/.test(prose)) return false;
  const isSetApart = prose.startsWith("已") ? bracketed || bold : /^[A-Z]/.test(span.folded) && (bold || isLast);
  return !isSetApart;
}

/** A struck title withdraws the finding, unless other words take its place: "~~The key~~ The token is logged". */
function isStruckOut(parts: readonly Part[], titleAt: number, words: Lexicon): boolean {
  if (!parts[titleAt]?.struck) return false;
  const struck = parts.filter((part) => part.struck);
  const left = parts.slice(titleAt).filter((part) => !part.struck);
  const [next] = left;
  const isReplaced =
    next !== undefined &&
    /[^.。:]~~\s*$/.test(next.span.source.folded.slice(Math.max(0, next.span.start - 5), next.span.start)) &&
    !next.isEmoji &&
    !resolvedIn(next.prose, words);
  return (
    !isReplaced &&
    struck.reduce((sum, { prose }) => sum + prose.length, 0) >= 8 &&
    !left.some(({ prose }) => words.of("unresolved").test(prose))
  );
}

/** The status in a finding's first statement or heading. `title` is the part that names the problem. */
export function statusOfLead(
  parts: readonly Part[],
  titleAt: number,
  isTitle: boolean,
  words: Lexicon,
): Status | undefined {
  const statuses = parts.map((part, at) => {
    const status = statusOfPart(part, isTick(parts[at - 1]), words);
    if (status !== "resolved") return status;
    const next = parts[at + 1]?.prose ?? "";
    const follower = words.of("resolved", "taken-back", "reopened").opening(next)?.list;
    if ((follower && follower !== "resolved") || statusOfAnswer(next, words) === "open") return "open";
    // "Fixed in the admin route. The user route still logs it."
    const isOfOnePlace = /\b(?:in|for|on) (?:the\b|`[\w.]+\(\)`)/.test(part.span.folded);
    if (isOfOnePlace && parts.slice(at + 1, at + 5).some(({ prose }) => ELSEWHERE.test(prose))) return "open";
    // Deep in running text, "Done." or "(fixed)" may speak of anything.
    const isSetOff =
      /[—–-]\s*$/.test(part.span.source.folded.slice(Math.max(0, part.span.start - 3), part.span.start)) ||
      at <= titleAt + 2 ||
      part.bold ||
      isTick(parts[at - 1]) ||
      at >= parts.length - 2;
    const isOfCode = at > titleAt && !isTick(parts[at - 1]) && isEveryday(part, at === parts.length - 1);
    const isTitleItself =
      at === titleAt &&
      !isTick(parts[at - 1]) &&
      !words.of("resolved").whole(part.prose) &&
      !part.beforeColon &&
      !part.bracketed;
    return isSetOff && !isTitleItself && !isOfCode ? status : undefined;
  });
  const isTicked =
    parts.slice(0, titleAt).some(isTick) ||
    (isTitle && (isTick(parts.at(-1)) || /^PASS(?:ED)?$/.test(parts.at(-1)?.span.folded ?? "")));
  return settle(...statuses, isTicked || isStruckOut(parts, titleAt, words) ? "resolved" : undefined);
}

/** The status in the value of a Status field or cell, where a tick is enough. */
export function statusOfValue(value: Span, words: Lexicon): Status | undefined {
  // In "❌ → ✅" and "Open → Fixed", the last state holds.
  const earlier = /^[*\s]*(?:❌|⚠|🔴|🟡|open)[*\s]*(?:→|->)/.exec(value.prose)?.[0] ?? "";
  const parts = splitParts(value.slice(earlier.length));
  const first = parts.find(({ isEmoji }) => !isEmoji);
  const opening = parts.slice(0, first ? parts.indexOf(first) + 1 : undefined);
  if (opening.some(({ prose }) => words.of("unresolved", "reopened").test(prose.slice(0, 40)))) return "open";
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
export function statusOfCell({ span: cell, header }: Cell, words: Lexicon): Status | undefined {
  if (words.of("resolved").whole(header.replace(/是否已?/, "已"))) {
    const answer = statusOfAnswer(cell.prose, words);
    if (answer) return answer;
  }
  if (cell.length <= 24 && words.of("reopened").whole(cell.prose)) return "open";
  if (!cell.folded.includes("~~") && !resolvedIn(cell.prose, words)) return undefined;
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
    !statusOfAnswer(parts[at + 1]?.prose ?? "", words) &&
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
