import type { Lexicon } from "../text/lexicon.js";
import type { Field } from "./fields.js";
import { isHeading, type Entry } from "./outline.js";
import { wordingOf, type Part } from "./parts.js";

/** The fields in an entry's own statement and directly below it. */
export const ownFields = (entry: Entry): Field[] => [
  ...entry.fields.filter((field) => field !== entry.field),
  ...entry.children.flatMap((child) => (child.field && !(isHeading(child) && child.id) ? child.fields : [])),
];

const FINDING_FIELDS = [
  "field-location",
  "field-line",
  "field-problem",
  "field-fix",
  "field-severity",
  "field-reasoning",
];

export const hasFindingFields = (entry: Entry): boolean =>
  entry.children.some(
    ({ field, block, id }) =>
      field &&
      FINDING_FIELDS.includes(field.name) &&
      (field.exact || field.name === "field-fix" || field.name === "field-location") &&
      (block.kind === "text" || id === undefined),
  );

const TALLY =
  /^[\s*:)\]|=—–-]*\(?(\d{1,4})[\s*]*(?:$|[(),;|/个项条处。✅⚠]|\.(?!\d)|[-–—]\s|(?:open|fixed|resolved|remaining|new|found|total|issues?|findings?|items?|bugs?|problems?)\b(?![\s]+(?!found|identified|remain|\()[a-z]))/i;

/** The number after a severity label, as in "Critical: 2". */
export function tallyOf({ parts, titleAt, block, rating }: Entry): number | undefined {
  const at = parts.findIndex(({ isEmoji }) => !isEmoji);
  const label = parts[at];
  if (!rating || !label || /\d$/.test(label.prose.replace(/p\d/g, "")) || label.prose.length > 30) return undefined;
  // "🔴 The timeout is set to: 0" counts nothing.
  if (at >= titleAt && !/(?:issues|findings|bugs|problems|问题)$/.test(label.prose)) return undefined;
  const end = parts[at + 1]?.bracketed && !/^\d/.test(parts[at + 1]?.prose ?? "") ? (parts[at + 1] ?? label) : label;
  const count = TALLY.exec(
    block.span.source.folded.slice(end.span.end, Math.min(block.span.end, end.span.end + 60)),
  )?.[1];
  return count === undefined ? undefined : Number(count);
}

/** "Critical: 2" or "🔴 2 critical, 🟡 3 warnings". */
export function isTally(entry: Entry): boolean {
  const { parts, titleAt, citations } = entry;
  const count = tallyOf(entry);
  if ((count !== 0 && citations.some(({ line }) => line !== null)) || hasFindingFields(entry)) return false;
  return (count !== undefined && titleAt > 0) || parts.slice(0, titleAt).some(({ prose }) => /^\d+\s/.test(prose));
}

/** Whether there is more to it than a label: a legend's line or an empty group has nothing more. */
export function namesProblem(entry: Entry): boolean {
  const { parts, titleAt, children, rating, citations } = entry;
  if (citations.length > 0 || hasFindingFields(entry)) return true;
  if (titleAt < parts.length) return new Set(rating?.markers).size < 5;
  const words = parts.filter(({ isEmoji }) => !isEmoji);
  const isOnlyNoun = words.length === 1 && /^(?:issue|problem|bug|error)(?: found)?$/.test(words[0]?.prose ?? "");
  return isOnlyNoun || (children.length > 0 && (entry.id !== undefined || !rating));
}

const FINDINGS_NOUN =
  /\b(?:issue|finding|problem|concern|blocker|bug|defect|vulnerabilit|risk|violation|suggestion|nit|warning|change|fix)(?:s|es|ies|y)?\b|问题|缺陷|风险|漏洞|阻塞|建议/;

const SPEAKER = /\b(?:i|we|there|were|was|see|saw|currently)\b|本次(?:改动|变更)?|本轮|目前|当前|审查|评审/g;

/** "None, except that a.ts:3 logs the token." What only points to a milder finding is no exception. */
function makesException({ block: { span }, citations }: Entry, words: Lexicon): boolean {
  const at = span.prose.slice(0, 60).search(/\b(?:except|but|apart from|other than)\b|除了/);
  const rest = span.prose.slice(at, at + 200);
  return (
    at >= 0 &&
    citations.some(({ line, span: { start } }) => line !== null && start > span.start + at) &&
    !words.of("warning", "suggestion").test(rest) &&
    !/\b(?:see|below|note)\b/.test(rest)
  );
}

/** "None", "No critical issues found", 无. "No rate limit on login" and "Nothing is logged" are findings. */
export function saysNothingFound(entry: Entry, words: Lexicon): boolean {
  const { parts, titleAt, citations } = entry;
  const isLabel = (part: Part, at: number): boolean =>
    part.isEmoji ||
    /^\d+$/.test(part.prose) ||
    ((part.beforeColon || part.bold || at < titleAt) && wordingOf(part.prose.slice(0, 60), words).markers.length > 0) ||
    (part.beforeColon && /^\S+ (?:changes|issues|risks|concerns)$/.test(part.prose));
  const sentence =
    parts
      .find((part, at) => !isLabel(part, at))
      ?.prose.slice(0, 120)
      .split(",")[0] ?? "";
  const match = words.of("nothing-found").match(sentence)[0];
  if (!match || makesException(entry, words)) return false;
  const rest = sentence
    .slice(match.end)
    .replace(/\b(?:anything|here|from me|that i can see)\b|\bthat (?:should|would) (?:block|hold).*/g, "");
  const { ownWords } = wordingOf(rest, words);
  // "The handler returns nothing" has a subject, and only a word for findings makes such a sentence a denial.
  const subject = wordingOf(sentence.slice(0, match.start).replace(SPEAKER, ""), words).ownWords;
  if (subject > (FINDINGS_NOUN.test(rest) || /find|发现/.test(match.phrase) ? 2 : 0)) return false;
  if (match.group === "sentence") return ownWords === 0;
  if (ownWords === 0 || (/find|发现/.test(match.phrase) && ownWords <= 1)) return true;
  if (citations.some(({ line }) => line !== null) && ownWords > 1) return false;
  // "None of the routes…", and Python's "None check missing".
  if (match.phrase === "none") return !/^\s*(?:of|checks?|deref\w*|passed|values?|is|returned|handling)\b/.test(rest);
  const noun = FINDINGS_NOUN.exec(rest);
  const qualifier = rest.slice(0, noun?.index);
  return noun !== null && wordingOf(qualifier, words).ownWords <= 3 && !/\b(?:for|of|on|in|when|to)\b/.test(qualifier);
}
