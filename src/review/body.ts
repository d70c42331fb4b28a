import { isProse } from "../markdown/blocks.js";
import type { Lexicon } from "../text/lexicon.js";
import { textOf, type Span } from "../text/source.js";
import { allMatches, countWords, hasLetters } from "../text/tokens.js";
import type { FieldName } from "./fields.js";
import type { Entry } from "./outline.js";
import { SEPARATORS } from "./title.js";
import { CHALLENGE_FIELDS, type ChallengeField } from "./types.js";

/** A stretch of a finding under the field that it belongs to, if any. */
interface Piece {
  name: FieldName | undefined;
  span: Span;
  isCode?: boolean;
}

const SHORTEST_EXPLANATION = 4;
const PROPOSAL = /^\W{0,20}(?:diff|suggestion)|^[ \t]*(?:\/\/|#)[ \t]*(?:✅|fix|after|should|better|good|修复|建议)/im;

function collect(entries: readonly Entry[], outer: FieldName | undefined, pieces: Piece[]): Piece[] {
  let previous = outer;
  for (const { block, fields, field, children } of entries) {
    const { span, kind } = block;
    if (kind === "code") pieces.push({ name: previous, span, isCode: true });
    else if (isProse(block)) {
      const labelled = kind === "row" && !field ? [] : fields;
      if (!field)
        pieces.push({ name: outer, span: labelled[0] ? span.slice(0, labelled[0].start - span.start) : span });
      for (const { name, value } of labelled) pieces.push({ name, span: value });
      previous = labelled.at(-1)?.name ?? outer;
    }
    collect(children, previous, pieces);
  }
  return pieces;
}

export function sentences(span: Span): Span[] {
  const found: Span[] = [];
  let from = 0;
  for (const { 0: mark, 1: stop, index } of allMatches(/([.!?](?=\s)|[。;])|\s[—–-]\s|→/g, span.prose)) {
    found.push(span.slice(from, index + (stop?.length ?? 0)).trim("*"));
    from = index + mark.length;
  }
  return [...found, span.slice(from).trim("*")].filter(({ length }) => length > 0);
}

/** What a finding says beyond its title. A labelled part comes first; failing that, its plain sentences speak. */
export class Body {
  readonly #pieces: Piece[];
  #plain: Span[] | undefined;

  constructor(
    entry: Entry,
    private readonly title: Span,
    rest: Span,
    private readonly words: Lexicon,
  ) {
    const { cells } = entry.block;
    const inLead = entry.fields
      .filter(({ value }) => cells ?? value.start > title.start)
      .map(({ name, value }) => ({ name, span: value.contains(title) ? rest : value }));
    this.#pieces = collect(entry.children, undefined, cells ? inLead : [{ name: undefined, span: rest }, ...inLead]);
  }

  get reasoning(): string | null {
    const labelled = textOf(this.#under("field-reasoning", "challenge-scenario"));
    if (labelled) return labelled;
    const explanation = textOf(this.#plainSentences().filter((sentence) => !this.#isCommand(sentence)));
    return countWords(explanation.slice(0, 200)) >= SHORTEST_EXPLANATION ? explanation : null;
  }

  get fix(): string | null {
    const advice = (): Span[] =>
      [...sentences(this.title).slice(1), ...this.#plainSentences()].filter((sentence) => this.#isAdvice(sentence));
    const proposals = (): Span[] =>
      this.#pieces.filter(({ isCode, span }) => isCode && PROPOSAL.test(span.raw)).map(({ span }) => span);
    const labelled = this.#under("field-fix", "challenge-proof").filter(
      ({ length, lower }) => length > 20 || !this.words.of("placeholders", "nothing-found").whole(lower),
    );
    return textOf(labelled) || textOf(advice()) || textOf(proposals()) || null;
  }

  /** A fence counts as a quote only beside a labelled fix; alone, it may be the fix. */
  get quotes(): Span[] {
    const others = this.#pieces.filter(({ name }) => name !== "field-fix");
    const told = others
      .filter(({ isCode }) => !isCode)
      .flatMap(({ span }) => sentences(span))
      .filter((sentence) => !this.#isAdvice(sentence));
    const fences =
      others.length < this.#pieces.length
        ? others.filter(({ isCode, span }) => isCode && !PROPOSAL.test(span.raw))
        : [];
    return [...[this.title, ...told].flatMap(({ code }) => code), ...fences.map(({ span }) => span)];
  }

  get missingChallengeFields(): ChallengeField[] {
    return CHALLENGE_FIELDS.filter((name) => this.#under(`challenge-${name}`).length === 0);
  }

  #under(...names: (FieldName | undefined)[]): Span[] {
    const spans = this.#pieces.filter(({ name, isCode }) => names.includes(name) && (!isCode || name === "field-fix"));
    return spans.map(({ span }) => span.trim(SEPARATORS, "*_")).filter(({ raw }) => hasLetters(raw));
  }

  #plainSentences(): Span[] {
    return (this.#plain ??= this.#under(undefined, "field-problem", "field-other").flatMap(sentences));
  }

  /** "Bind the id as a parameter." */
  #isCommand({ prose }: Span): boolean {
    return this.words.of("fix-verbs").opening(prose) !== undefined && /\s/.test(prose);
  }

  #isAdvice(sentence: Span): boolean {
    return (
      this.#isCommand(sentence) ||
      (this.words.of("fix-phrases").test(sentence.prose) && !this.words.of("resolved").test(sentence.prose))
    );
  }
}
