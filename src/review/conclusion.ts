import { isProse } from "../markdown/blocks.js";
import type { Lexicon } from "../text/lexicon.js";
import type { Span } from "../text/source.js";
import { countWords, hasLetters } from "../text/tokens.js";
import { ancestors, type Entry } from "./outline.js";
import { CONCLUSIONS, type Conclusion } from "./types.js";

export interface Stated {
  conclusion: Conclusion;
  span: Span;
}

/** A place that may hold the conclusion. A `firm` one is named as the verdict; a `question` takes a yes or a no. */
interface Slot {
  value: Span;
  kind: "firm" | "loose" | "question";
}

const LISTS = CONCLUSIONS.map((conclusion) => `stated-${conclusion}` as const);
const REACH = 300;
const CLOSING_ENTRIES = 5;
const ARROW = /^\W*(?:→|->)\W*$/;
/** A verdict's label with no colon, or in backticks: "Verdict — FAIL", "My verdict is FAIL", "<verdict>FAIL". */
const LOOSE_LABEL =
  /^\W{0,4}(?:(?:[Mm]y|[Tt]he|[Ff]inal|[Oo]verall) ){0,2}(?:[Vv]erdict|VERDICT)(?:\s*[:=>—–-]| is\b|(?= [A-Z]{4}))/;

function conclusionsIn({ value, kind }: Slot, words: Lexicon): Stated[] {
  const bare = value.slice(0, Math.min(value.length, REACH)).trim("*_#");
  // A verdict in backticks or quotes is still the verdict.
  const text = /^[`"']/.test(bare.folded)
    ? bare.folded.toLowerCase().replace(/[`"']/g, " ")
    : bare.prose.replace(/~~[^~]+~~/g, (struck) => " ".repeat(struck.length));
  const opening = /[a-z\u4e00-\u9fff]/.exec(text.replace(/^\[x\]/, "   "))?.index ?? 0;
  const sentence = text.slice(0, opening + text.slice(opening).search(/[.!]\s|。|$/));
  const answer =
    kind === "question"
      ? words
          .of("answer-yes", "answer-no")
          .match(sentence)
          .find(({ start }) => start === opening)
      : undefined;
  if (answer)
    return [
      { conclusion: answer.list === "answer-yes" ? "approve" : "changes", span: bare.slice(answer.start, answer.end) },
    ];

  return words
    .of(...LISTS)
    .match(sentence)
    .flatMap(({ list, group, start, end }, at, all): Stated[] => {
      const span = bare.slice(start, end);
      const conclusion = list.slice("stated-".length) as Conclusion;
      const before =
        sentence
          .slice(0, start)
          .split(/[,;:(—–]| - /)
          .at(-1) ?? "";
      const negation = words.of("negations").match(before).at(-1);
      const isNegated = negation !== undefined && countWords(before.slice(negation.end)) <= 2;
      const opens =
        start === opening ||
        (isNegated && negation.start <= opening) ||
        (!hasLetters(before) && !hasLetters(sentence.slice(end).split(/[,;:(—–]/)[0] ?? ""));
      const isCapitals = /^[A-Z_ -]+$/.test(span.folded);
      // "0 failed" counts tests; "FAIL → PASS" and "up from FAIL" name what it was.
      const isCount = group === "plain" && /(?:^|\s)\d+\s+$/.test(before);
      const next = all[at + 1];
      const isReplaced =
        next !== undefined &&
        ARROW.test(sentence.slice(end, next.start)) &&
        !hasLetters(sentence.slice(next.end).replace(/\(.*/s, ""));
      if (isCount || isReplaced || /\b(?:up|upgraded|changed|revised) from\W*$/.test(before)) return [];
      if (
        group === "plain" &&
        !isCapitals &&
        !(opens && (kind === "firm" || !/^\s*[a-z\u4e00-\u9fff]/.test(sentence.slice(end).replace(/^\s*with\b/, ""))))
      )
        return [];
      if (conclusion === "findings" && at > 0 && !isCapitals) return [];
      if (/^\s*[[(:]?\s*0\b/.test(text.slice(end)) && conclusion === "findings")
        return at === 0 ? [{ conclusion, span }] : [];
      if (
        words.of("history-section").test(before) ||
        (sentence[start - before.length - 1] === ":" &&
          at > 0 &&
          words.of("history-section").test(sentence.slice(Math.max(0, start - 30), start)))
      )
        return [];
      return isNegated ? (conclusion === "approve" ? [{ conclusion: "changes", span }] : []) : [{ conclusion, span }];
    });
}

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

function slotsOf(entry: Entry, words: Lexicon): Slot[] {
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
    const value = block.span.source.span(part.span.end, block.span.end).trim("*:?—–-");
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
      .of(...LISTS)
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

const gravestOf = (stated: readonly Stated[]): Stated | undefined =>
  CONCLUSIONS.map((conclusion) => stated.find((one) => one.conclusion === conclusion)).findLast(
    (one) => one !== undefined,
  );

/** The reviewer's own conclusion. `inFindings` are the entries that belong to a finding, whose fields speak of that finding. */
export function readConclusion(
  entries: readonly Entry[],
  inFindings: ReadonlySet<Span>,
  hasBlockers: boolean,
  words: Lexicon,
): Stated | undefined {
  const slots = entries.flatMap((entry, at) => {
    if (!isProse(entry.block) && entry.block.kind !== "meta") return [];
    const own = slotsOf(entry, words);
    if (own.length === 0) return own;
    const above = ancestors(entry).filter(({ isName, parent }) => isName && parent);
    if (entry.isEarlier && !entry.block.span.folded.includes("VERDICT")) return [];
    const isAboutPart =
      inFindings.has(entry.block.span) ||
      above.some(({ id, section }) => id !== undefined && section?.kind !== "recap");
    // The review's own verdict often follows its last finding with no heading between.
    const isClosing =
      at >= entries.length - CLOSING_ENTRIES ||
      /VERDICT|^\W*(?:[Ff]inal|[Oo]verall|总体|最终)/.test(entry.block.span.folded);
    return own.filter(({ kind }) => !isAboutPart || (kind === "firm" && isClosing));
  });
  const said = (kinds: Slot["kind"][], longest = Infinity): Stated[] =>
    slots
      .filter(({ kind, value }) => kinds.includes(kind) && value.length <= longest)
      .flatMap((slot) => conclusionsIn(slot, words));
  const firm = said(["firm", "question"]);
  const stated = gravestOf(firm.length > 0 ? [...firm, ...said(["loose"], 24)] : said(["loose"]));
  if (stated) return stated;
  const closing = entries.filter(
    (entry) =>
      entry.block.kind === "text" &&
      !inFindings.has(entry.block.span) &&
      (!entry.parent?.parent || entry.parent.section?.kind === "recap"),
  );
  return inPassing([...slots.map(({ value }) => value), ...closing.map(({ block }) => block.span)], hasBlockers, words);
}

/** A conclusion in running text counts only where it agrees with the findings, so it can change no verdict. */
function inPassing(spans: readonly Span[], hasBlockers: boolean, words: Lexicon): Stated | undefined {
  if (hasBlockers) {
    const [condition] = words.of("stated-conditions").find(spans);
    return condition && { conclusion: "changes", span: condition.span };
  }
  const approval = words
    .of("stated-approve")
    .find(spans)
    .find(
      ({ group, span }) =>
        group === "phrases" &&
        /\b(?:is|are|now|and) $/.test(span.source.folded.slice(Math.max(0, span.start - 5), span.start)),
    );
  return approval && { conclusion: "approve", span: approval.span };
}
