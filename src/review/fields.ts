import type { Lexicon } from "../text/lexicon.js";
import type { Span } from "../text/source.js";
import { countWords } from "../text/tokens.js";
import type { Part } from "./parts.js";

const FIELD_LISTS = [
  "challenge-assumption",
  "challenge-scenario",
  "challenge-proof",
  "challenge-consequence",
  "field-severity",
  "field-location",
  "field-line",
  "field-reasoning",
  "field-rating",
  "field-problem",
  "field-fix",
  "field-verdict",
  "field-status",
  "field-role",
  "field-reviewer",
  "field-other",
] as const;

export type FieldName = (typeof FIELD_LISTS)[number];

/** A labelled stretch of a statement, such as `**Fix:** bind the id`, or a cell under its header. */
export interface Field {
  name: FieldName;
  /** The label in lower case. */
  label: string;
  /** Whether the label is the field's name and nothing more. */
  exact: boolean;
  start: number;
  value: Span;
}

/** Of the labels in `field-rating`, those that can only mean the finding's rank. */
export const FIRM_RATING = /priority|level|级|优先/;

const LONGEST_NAME = 4;
const ARROW = /^(?:→|⇒|➡|[-=]>)/;

/** "Suggested minimal fix" and "问题描述" are known by their last words, "Why it breaks" by its first. */
export function fieldNamed(label: string, words: Lexicon): Pick<Field, "name" | "exact"> | undefined {
  if (label.length > 50) return undefined;
  const matches = words.of(...FIELD_LISTS).match(label);
  const last = matches.at(-1);
  if (!last || countWords(label) > LONGEST_NAME) return undefined;
  const endsLabel = /^[\s\d*_]*$/.test(label.slice(last.end));
  const match = endsLabel ? last : matches.find(({ start }) => start === 0);
  return match && { name: match.list, exact: match.start === 0 && match.end === label.length };
}

function labelOf(part: Part, isFirst: boolean, words: Lexicon): Omit<Field, "value"> | undefined {
  const { prose, span } = part;
  const whole = fieldNamed(prose, words);
  if (whole && (isFirst || whole.exact || part.bold))
    return { name: whole.name, exact: whole.exact, label: prose, start: span.start };
  // Rewrapping runs a label into the sentence before it; its capital gives it away.
  const tail = Math.max(0, prose.length - 30);
  const match = words
    .of(...FIELD_LISTS)
    .match(prose.slice(tail))
    .at(-1);
  if (!match || tail + match.end !== prose.length) return undefined;
  const label = span.slice(tail + match.start);
  const isCapital = /^[A-Z]/.test(label.folded) && (!part.bold || match.list === "field-severity");
  return isCapital ? { name: match.list, exact: true, label: match.phrase, start: label.start } : undefined;
}

/** The fields of a statement. `standsAlone` is for a heading or a bold line, where a name needs no colon. */
export function fieldsOf(statement: Span, parts: readonly Part[], standsAlone: boolean, words: Lexicon): Field[] {
  const arrow = ARROW.exec(statement.slice(0, 2).folded);
  if (arrow)
    return [
      {
        name: "field-fix",
        label: arrow[0],
        exact: true,
        start: statement.start,
        value: statement.slice(arrow[0].length).trim(),
      },
    ];

  const named = parts.filter(({ isEmoji }) => !isEmoji);
  const labels = named.flatMap((part, at) => {
    const isAlone = standsAlone && named.every((other) => other === part || other.bracketed);
    const label =
      part.beforeColon || (at === 0 && (isAlone || (part.bold && !part.bracketed)))
        ? labelOf(part, at === 0, words)
        : undefined;
    if (
      !label ||
      !(part.beforeColon || label.exact || (isAlone && label.name === "field-fix" && countWords(part.prose) <= 2))
    )
      return [];
    const colon = part.beforeColon ? statement.source.folded.indexOf(":", part.span.end) : part.span.end - 1;
    if (at === 0 && label.start === part.span.start) label.start = statement.start;
    return [{ found: label, from: colon + 1 }];
  });
  return labels.map(({ found: { name, exact, label, start }, from }, at) => ({
    name,
    exact,
    label,
    start,
    value: statement.source
      .span(from, Math.max(from, labels[at + 1]?.found.start ?? statement.end))
      .trim("*:|—–", "*|"),
  }));
}
