import type { Lexicon } from "../text/lexicon.js";
import type { Span } from "../text/source.js";
import { countWords, hasLetters } from "../text/tokens.js";
import type { Entry } from "./outline.js";
import { CONCLUSIONS } from "./types.js";

/** A place that may hold the conclusion. A `firm` one is named as the verdict; a `question` takes a yes or a no. */
export interface Slot {
  value: Span;
  kind: "firm" | "loose" | "question";
}

export const STATED_LISTS = CONCLUSIONS.map((conclusion) => `stated-${conclusion}` as const);

/** A verdict's label with no colon, or in backticks: "Verdict — FAIL", "My verdict is FAIL", "<verdict>FAIL". */
const LOOSE_LABEL =
  /^\W{0,4}(?:(?:[Mm]y|[Tt]he|[Ff]inal|[Oo]verall) ){0,2}(?:[Vv]erdict|VERDICT)(?:\s*[:=>—–-]| is\b|(?= [A-Z]{4}))/;

function slotKind(name: string, words: Lexicon): Slot["kind"] | undefined {
  if (name.length > 40 || words.of("history-section").test(name)) return undefined;
  const matches = words.of("field-verdict", "field-question", "field-conclusion").match(name);
  const last = matches.at(-1);
  if (!last || countWords(name) > 4) return undefined;
  if (
    matches.some(
      ({ list, phrase }) =>
        list === "field-verdict" && (phrase === "verdict" || !/^(?:design|architect|key|技术|设计)/.test(name)),
    )
  )
    return "firm";
  if (last.list === "field-question") return "question";
  const rest = name
    .slice(0, last.start)
    .replace(
      /final|overall|review(?:er)?|recommended|merge|pr|current|task|spec|code|quality|summary|and|审查|评审|最终|总体|当前|[^a-z\u4e00-\u9fff]|[一二三四五六七八九十]/g,
      "",
    );
  return rest === "" && !hasLetters(name.slice(last.end)) ? "loose" : undefined;
}

/** The statements that open a section, without boxes that are left unticked. */
function openingOf({ children }: Entry): Span[] {
  return children
    .filter(({ block }) => block.kind !== "row" && !block.unticked && !block.span.folded.startsWith("[ ]"))
    .slice(0, 6)
    .flatMap(({ block: { kind, span }, parts }, at) => {
      if (kind === "code")
        return Array.from(span.folded.matchAll(/(?<=^\W{0,4}(?:verdict|status|decision)\W{0,2}:).+/gim), (value) =>
          span.slice(value.index, value.index + value[0].length),
        );
      const isHeadline = kind === "heading" || parts.find(({ isEmoji }) => !isEmoji)?.bold === true;
      return at === 0 || (isHeadline && span.length < 80) ? [span] : [];
    });
}

export function slotsOf(entry: Entry, words: Lexicon): Slot[] {
  const { block, parts, isName } = entry;
  const row = block.cells?.length === 2 ? block.cells : undefined;
  if (row?.[0] && row[1])
    return slotKind(row[0].span.trim("*").prose, words) === "firm" ? [{ value: row[1].span, kind: "firm" }] : [];
  const named = parts.filter(({ isEmoji, prose }) => !isEmoji && hasLetters(prose));
  const slots = named.flatMap((part, at): Slot[] => {
    const isLabel =
      at === 0
        ? part.beforeColon || part.bold || isName
        : part.beforeColon && (part.bold || /VERDICT$/.test(part.span.folded) || /^(?:verdict|结论)$/.test(part.prose));
    const kind = !isLabel
      ? undefined
      : /VERDICT$/.test(part.span.folded) && !words.of("history-section").test(part.prose.slice(-30))
        ? "firm"
        : slotKind(part.prose, words);
    if (!kind) return [];
    const rest = block.span.source.span(part.span.end, block.span.end);
    // "Verdict (PASS/FAIL):" lists the choices.
    const value = rest
      .slice(/^\s*\([^()]{1,40}[/|][^()]{1,40}\)(?=\**:)/.exec(rest.folded)?.[0].length ?? 0)
      .trim("*:?—–-");
    const isEmpty =
      !hasLetters(value.folded) || (value.folded.startsWith("(") && /\)[\s*:]*$/.test(value.folded.slice(-6)));
    return (isEmpty ? openingOf(entry) : [value]).map((span) => ({ value: span, kind }));
  });
  if (slots.length > 0 || block.kind === "meta") return slots;
  const label = LOOSE_LABEL.exec(block.span.folded)?.[0];
  if (label && !/`\s+\w/.test(block.span.folded.slice(0, 40)))
    return [{ value: block.span.slice(label.length), kind: "firm" }];
  if (block.kind === "item") return [];
  const first = named[0];
  const isBare =
    first &&
    words
      .of(...STATED_LISTS)
      .whole(first.prose.replace(/^not /, "").replace(/(?<=^lgtm)(?:,| yet| with| overall).{0,30}$/, "")) &&
    (named.length === 1 || /^(?:(?:not )?lgtm|approved|rejected)/.test(first.prose)) &&
    !first.beforeColon;
  const isShouted =
    first &&
    (/^(?:not )?lgtm/.test(first.prose)
      ? block.kind === "text" || entry.children.length === 0
      : /^[A-Z_ ]+$/.test(first.span.folded) && first.prose !== "findings" && block.kind === "text");
  return isBare && isShouted
    ? [{ value: block.span, kind: /lgtm|approv|request/.test(first.prose) ? "firm" : "loose" }]
    : [];
}
