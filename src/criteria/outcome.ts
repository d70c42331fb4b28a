import { flatten, isProse, type Block } from "../markdown/blocks.js";
import type { Lexicon } from "../text/lexicon.js";
import { textOf, type Span } from "../text/source.js";
import { statementsOf, type Item } from "./items.js";
import type { Outcome, Verification } from "./types.js";

export function verificationOf(parts: Span[], outcomeId: string | null): Verification[] {
  const [span] = parts;
  const text = textOf(parts);
  return span && /[^\s*_`:.|—–-]/.test(text) ? [{ span, text, parts, outcomeId, unknownIds: [] }] : [];
}

/** Where a `Verification:` label stands in a statement, and where its text begins. */
function labelIn({ prose }: Span, words: Lexicon): [start: number, end: number] | undefined {
  if (!prose.includes(":")) return undefined;
  for (const { start, end } of words.of("section-verification").match(prose)) {
    const colon = /^[*_]*\s?:[*_]*/.exec(prose.slice(end, end + 8));
    if (
      colon &&
      /(?:^|[.;。,(|—–\n-]|\*\*|[^\0-\x7f\u4e00-\u9fff]|\0|\s{4})\s*$/.test(prose.slice(Math.max(0, start - 8), start))
    )
      return [start, end + colon[0].length];
  }
  return undefined;
}

/** Splits an item's statements into what it claims and its own verification. */
function splitOwnVerification(item: Item, words: Lexicon): [claim: Span[], check: Span[]] {
  const inColumn =
    item.block.cells?.filter(({ header }) => words.of("section-verification").whole(header)).map(({ span }) => span) ??
    [];
  const [claim, check]: [Span[], Span[]] = [[], [...inColumn]];
  const blockOf = new Map(item.body.map((block) => [block.span, block]));
  let below: ReadonlySet<Block | undefined> | "rest" = new Set();
  for (const span of statementsOf(item).filter((one) => !inColumn.some((cell) => cell.contains(one)))) {
    const block = blockOf.get(span);
    const label =
      labelIn(span, words) ??
      (block && span.length < 40 && words.of("section-verification").whole(span.prose) ? [0, span.length] : undefined);
    if (label) {
      const rest = span.slice(label[1]).trim();
      claim.push(span.slice(0, label[0]).trim("", "*_(—–-"));
      check.push(rest);
      below = rest.length === 0 && !block?.children.length ? "rest" : new Set(flatten(block?.children ?? []));
    } else (below === "rest" || below.has(block) ? check : claim).push(span);
  }
  const commands =
    below === "rest"
      ? item.body
          .filter(({ kind, span }) => kind === "code" && span.start > (check[0]?.start ?? 0))
          .map(({ span }) => span)
      : [];
  return [claim, [...check, ...commands]].map((spans) => spans.filter(({ length }) => length > 0)) as [Span[], Span[]];
}

/** "Given a slow network, when …, then the page shows …" claims only what follows its Then. */
function claimIn(parts: Span[], words: Lexicon): Span[] {
  if (
    !parts
      .slice(0, 2)
      .some(({ prose }) => words.of("setting-openers").opening(prose.replace(/^[\s*_]+/, "")) !== undefined)
  )
    return parts;
  const [result] = words.of("result-openers").find(parts);
  if (!result) return parts;
  return parts
    .filter(({ end }) => end > result.span.start)
    .map((part) => part.slice(Math.max(0, result.span.start - part.start)));
}

export function outcomeOf(item: Item, isOpc: boolean, words: Lexicon): Outcome {
  const [parts, ownCheck] = splitOwnVerification(item, words);
  const checks = item.checks?.filter(isProse).map(({ span }) => span) ?? ownCheck;
  return {
    span: item.block.span,
    id: item.id,
    text: textOf(parts),
    parts,
    // A removed requirement gives its reason, and promises nothing.
    claim: item.removed ? [] : claimIn(parts, words),
    verifications: verificationOf(checks, item.id),
    group: isOpc
      ? 0
      : ((item.parent?.block.kind === "heading" && item.block.kind !== "heading" ? item.parent : item.section)?.block
          .span.start ?? 0),
    removed: item.removed ?? false,
  };
}
