import { isProse } from "../markdown/blocks.js";
import type { Lexicon } from "../text/lexicon.js";
import type { Span } from "../text/source.js";
import { ancestors, type Entry } from "./outline.js";
import { CONCLUSIONS } from "./types.js";
import { slotsOf, type Slot } from "./verdict-slots.js";
import { conclusionsIn, type Stated } from "./verdict-words.js";

const CLOSING_ENTRIES = 5;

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
