import { flatten, isProse } from "../markdown/blocks.js";
import type { Lexicon } from "../text/lexicon.js";
import { textOf, type Span } from "../text/source.js";
import { countWords, hasLetters } from "../text/tokens.js";
import type { Candidate } from "./candidates.js";
import { firstPlace, withDetachedLine } from "./citations.js";
import type { FieldName } from "./fields.js";
import { isHeading, type Entry } from "./outline.js";
import { ownFields } from "./shapes.js";
import { settle, statusOfCell, statusOfLead, statusOfRemark, statusOfValue, type Status } from "./status.js";
import { CHALLENGE_FIELDS, type Finding } from "./types.js";

/** A stretch of a finding under the field that it belongs to, if any. */
interface Piece {
  name: FieldName | undefined;
  span: Span;
  isCode: boolean;
}

const SEPARATORS = "*_~:—–-|,.";
const SENTENCE_BREAK = /(?<!\be\.g|\bi\.e|\bvs|\d)[.!?;]\s+|。|\n(?=[A-Z][a-z]+ )/;
const SHORTEST_EXPLANATION = 4;

/** Splits a first statement into the title and the explaining rest. */
function splitLead({ parts, titleAt, block, fields, field, citations, isName }: Entry): [title: Span, rest: Span] {
  const { source, end } = block.span;
  const problem = fields.find(({ name }) => name === "field-problem")?.value;
  if (block.cells) {
    const cell =
      problem ??
      block.cells.map(({ span }) => span).reduce((a, b) => (countWords(b.prose) > countWords(a.prose) ? b : a));
    return splitSentence(cell);
  }
  const limit = fields.find((one) => one !== field && one.start > (parts[titleAt]?.span.start ?? end))?.start ?? end;
  let lead = source.span(parts[titleAt]?.span.start ?? block.span.start, limit);
  const place = citations[0]?.span;
  const afterPlace =
    place && place.start - lead.start <= 1 ? source.span(Math.min(place.end, limit), limit) : undefined;
  if (afterPlace && /^[`*\s]*(?:[:—–]|-\s)/.test(afterPlace.folded))
    lead = source.span(afterPlace.trim("`", "").trim(SEPARATORS, "").start, limit);
  const boldEnd = parts[titleAt]?.bold && !isName ? lead.folded.indexOf("**") : -1;
  if (boldEnd > 0 && !afterPlace) return [lead.slice(0, boldEnd), lead.slice(boldEnd)];
  return isName ? [lead, lead.slice(lead.length)] : splitSentence(lead);
}

function splitSentence(span: Span): [first: Span, rest: Span] {
  const end =
    SENTENCE_BREAK.exec(
      span.prose.length === span.length
        ? span.folded.replace(/`[^`]*`/g, (code) => "_".repeat(code.length))
        : span.folded,
    )?.index ?? span.length;
  return [span.slice(0, end), span.slice(end)];
}

function piecesOf(entries: readonly Entry[], outer: FieldName | undefined, pieces: Piece[]): Piece[] {
  let previous = outer;
  for (const { block, fields, field, children } of entries) {
    const isCode = block.kind === "code";
    if (isCode) pieces.push({ name: previous, span: block.span, isCode });
    else if (isProse(block)) {
      const labelled = block.kind === "row" && !field ? [] : fields;
      if (!field)
        pieces.push({
          name: outer,
          span: block.span.slice(0, (labelled[0]?.start ?? block.span.end) - block.span.start),
          isCode,
        });
      for (const { name, value } of labelled) pieces.push({ name, span: value, isCode });
      previous = labelled.at(-1)?.name ?? outer;
    }
    piecesOf(children, previous, pieces);
  }
  return pieces;
}

function sentences(span: Span): Span[] {
  const breaks = Array.from(
    span.prose.matchAll(/[.!?;]\s+|。|;|\s[—–-]\s|→/g),
    (mark) => [mark.index + Number(/^[.!?;。]/.test(mark[0])), mark.index + mark[0].length] as const,
  );
  return [...breaks, [span.length, span.length] as const].map(([end], at) =>
    span.slice(breaks[at - 1]?.[1] ?? 0, end).trim("*"),
  );
}

const saysWhatToChange = (sentence: Span, words: Lexicon): boolean =>
  (words.of("fix-verbs").match(sentence.prose.slice(0, 20))[0]?.start === 0 && /\s/.test(sentence.prose)) ||
  (words.of("fix-phrases").test(sentence.prose) && !words.of("resolved").test(sentence.prose));

/** What a finding's reasoning or fix says of "closed" or "fixed" is not its status. */
function beforeFields({ parts, fields, field }: Entry): Entry["parts"] {
  const end =
    fields.find((one) => one !== field && (one.name === "field-reasoning" || one.name === "field-fix"))?.start ??
    Infinity;
  return parts.filter(({ span }) => span.start < end);
}

export function statusOf({ entry, scope, status }: Pick<Candidate, "entry" | "scope" | "status">): Status | undefined {
  const { words } = scope;
  const fields = (entry.block.cells ? entry.fields : ownFields(entry)).filter(({ label }) =>
    words.of("field-status").whole(label),
  );
  // "Resolution:" and "Result:" often hold a proposal or an effect, so only a Status field speaks with a tick alone.
  const stated = fields.map(({ value, label }) =>
    /status|state|状态|fixed/.test(label) || words.of("resolved").test(value.prose.slice(0, 30))
      ? statusOfValue(value, words)
      : undefined,
  );
  const cells = (entry.block.cells ?? []).map(({ span }) => statusOfCell(span, words));
  const remarks = entry.children
    .filter(({ field }) => field?.name !== "field-reasoning")
    .map(({ parts }) => statusOfRemark(parts, words));
  return (
    status ??
    settle(
      ...stated,
      ...cells,
      ...remarks,
      statusOfLead(beforeFields(entry), entry.titleAt, isHeading(entry) || entry.isName, words),
    )
  );
}

/** A finding, and what the merging of repeats needs to know about it. */
export interface Listing extends Candidate {
  finding: Finding;
  /** What it says of its own status, as against what its section says. */
  status: Status | undefined;
}

export function describe(candidate: Candidate): Listing {
  const { entry, scope, rating } = candidate;
  const { words } = scope;
  const all = flatten([entry]).filter((one, at, list) => at === 0 || one.block !== list[0]?.block);
  const [title, rest] = splitLead(entry);
  const inLead = entry.fields
    .filter(({ value }) => value.start > title.start || entry.block.cells)
    .map(({ name, value }) => ({ name, span: value.contains(title) ? rest : value, isCode: false }));
  const pieces = piecesOf(entry.children, undefined, [
    ...(entry.block.cells ? [] : [{ name: undefined, span: rest, isCode: false }]),
    ...inLead,
  ]);
  const under = (...names: (FieldName | undefined)[]): Span[] =>
    pieces
      .filter(({ name, isCode }) => names.includes(name) && (!isCode || name === "field-fix"))
      .map(({ span }) => span.trim(SEPARATORS, "*_"))
      .filter(({ raw }) => hasLetters(raw));

  const prose = under(undefined, "field-problem", "field-other").flatMap(sentences);
  const advice = [...prose, ...sentences(title).slice(1)].filter((sentence) => saysWhatToChange(sentence, words));
  const isAdvice = new Set(advice);
  const explaining = prose.filter(
    (sentence) => !isAdvice.has(sentence) || words.of("fix-phrases").test(sentence.prose),
  );
  const diff = pieces
    .filter(
      ({ isCode, span }) =>
        isCode &&
        /^\W*(?:diff|suggestion)|^\s*(?:\/\/|#)\s*(?:✅|fix|after|should|better|good|修复|建议)/im.test(span.raw),
    )
    .map(({ span }) => span);
  const labelledFix = textOf(under("field-fix"));
  const explanation = textOf(explaining);
  const statements = all.filter(({ block }) => isProse(block)).map(({ block }) => block.span);
  const named = all.flatMap((one) => one.citations);
  const detached = withDetachedLine(named, statements);
  const citations = detached ? [detached, ...named] : named;
  const status = statusOf(candidate);
  const missing = CHALLENGE_FIELDS.filter((name) => under(`challenge-${name}`).length === 0);
  const finding: Finding = {
    span: entry.block.span,
    severity: rating.severity,
    markers: rating.markers,
    title: title.trim("*_~:", SEPARATORS).text.replace(/\*\*|~~/g, "") || entry.block.span.text,
    resolved: (status ?? scope.status) === "resolved",
    location: firstPlace(citations),
    citations,
    reasoning:
      textOf(under("field-reasoning", "challenge-scenario")) ||
      (countWords(explanation) >= SHORTEST_EXPLANATION ? explanation : null),
    fix: labelledFix || textOf(under("challenge-proof")) || textOf(advice) || textOf(diff) || null,
    statements,
    quotes: [
      title,
      ...pieces
        .filter(({ name, isCode }) => name !== "field-fix" && !isCode)
        .flatMap(({ span }) => sentences(span))
        .filter((sentence) => !saysWhatToChange(sentence, words)),
    ]
      .flatMap(({ code }) => code)
      .concat(
        pieces
          .filter(
            ({ name, isCode, span }) => isCode && name !== "field-fix" && !diff.includes(span) && labelledFix !== "",
          )
          .map(({ span }) => span),
      ),
    challenge: candidate.challenge ? { ...candidate.challenge, missing } : null,
  };
  return { ...candidate, finding, status };
}

/** A remark marked as a suggestion that only says that something is in order. Graver markers are taken at their word. */
export function isPassedCheck({ finding, entry, scope: { words } }: Listing): boolean {
  if (finding.severity !== "suggestion" || finding.resolved) return false;
  const problem = ownFields(entry).find(({ name }) => name === "field-problem");
  if (problem && /^none\b/.test(problem.value.prose)) return true;
  if (finding.fix !== null && (ownFields(entry).some(({ name }) => name === "field-fix") || !isHeading(entry)))
    return false;
  const last =
    sentences(finding.statements.at(-1) ?? finding.span)
      .filter(({ length }) => length > 0)
      .at(-1)?.prose ?? "";
  const heading = isHeading(entry) ? entry.block.span.prose : "";
  const passes = (text: string): boolean =>
    words.of("passed-check").test(text) &&
    !/\b(?:but|not|however|although|only|should|could)\b(?! worth noting)|但|不|未/.test(text);
  const isTicked = /[✅✓✔]/.test(isHeading(entry) ? last : finding.span.folded);
  const opensWithPraise =
    words.of("passed-check-alone").match(finding.title.slice(0, 20).toLowerCase())[0]?.start === 0 && isHeading(entry);
  return (
    passes(heading) ||
    opensWithPraise ||
    isTicked ||
    words.of("passed-check-alone").whole(last) !== undefined ||
    (countWords(last) <= 6 && passes(last) && /^(?:no|good|looks|is)/.test(last))
  );
}
