import type { Span } from "../text/source.js";
import { idLookup, idPrefix, idReferences, isOutId, type IdReference } from "./ids.js";
import { itemsIn, statementsOf, type Item } from "./items.js";
import { verificationOf } from "./outcome.js";
import type { Placed } from "./sections.js";
import type { Outcome, Verification } from "./types.js";

/** More entries than this for one outcome add nothing but work. */
const MOST_ENTRIES = 20;

/** The references that open an entry, as in "OUT-1, OUT-2:", and the statement after them. */
function leadingReferences(span: Span, references: readonly IdReference[]): [IdReference[], Span] {
  const { source } = span;
  let end = span.start;
  const count = references.findIndex((reference) => {
    if (!/^(?:[\s*_`,/&+、[(|\u2190-\u2bff]|and|和|与)*$/.test(source.folded.slice(end, reference.span.start)))
      return true;
    end =
      reference.span.end +
      Number(source.folded[reference.span.start - 1] === "`" && source.folded[reference.span.end] === "`");
    return false;
  });
  return [references.slice(0, count < 0 ? undefined : count), source.span(end, span.end).trim("*_]):.|—–-", "|")];
}

function readEntry(item: Item, isOutcomeId: (id: string) => boolean): [IdReference[], Span[]] {
  const { block, body } = item;
  const references = idReferences(block.span).filter(({ id }) => isOutcomeId(id));
  const [leading, rest] = leadingReferences(block.span, references);
  const code = body.filter(({ kind }) => kind === "code").map(({ span }) => span);
  if (leading.length > 0)
    return [leading, [...statementsOf({ ...item, block: { ...block, cells: undefined }, rest }), ...code]];
  const statements = statementsOf(item);
  return [
    [block, ...body].flatMap(({ span }) => idReferences(span)).filter(({ id }) => isOutcomeId(id)),
    [...statements, ...code],
  ];
}

/** Reads the Verification section, and adds each entry to the outcomes that it names. */
export function attachVerifications(placed: readonly Placed[], outcomes: readonly Outcome[]): Verification[] {
  const prefixes = new Set(outcomes.map(({ id }) => id && idPrefix(id)));
  const lookUp = idLookup(outcomes);
  return itemsIn(placed.filter(({ section }) => section?.name === "verification")).flatMap((item) => {
    const [references, parts] = readEntry(item, (id) => isOutId(id) || prefixes.has(idPrefix(id)));
    const named = references.map((reference) => ({ reference, found: lookUp(reference) }));
    const [entry] =
      references.length > 0 ? verificationOf(parts, named.find(({ found }) => found[0])?.found[0]?.id ?? null) : [];
    if (!entry) return [];
    entry.unknownIds = named.filter(({ found }) => found.length === 0).map(({ reference }) => reference.span);
    for (const { found } of named) {
      for (const { verifications } of found)
        if (verifications.length < MOST_ENTRIES && verifications.at(-1) !== entry) verifications.push(entry);
    }
    return [entry];
  });
}
