import { groupBy } from "../text/collections.js";
import type { Span } from "../text/source.js";

const ID =
  "[A-Z][A-Z0-9]{0,7}(?:-[A-Z]{1,12}){0,2}-\\d{1,9}(?:\\.\\d{1,4}(?!\\d)){0,2}[a-z]?|(?:AC|FR|NFR|SC)\\s?#?\\d{1,4}(?:\\.\\d{1,4})?|[Oo]ut-\\d{1,9}";
const DECORATION = "[\\s*_`[(\\u2190-\\u2bff\\ud800-\\udfff]{0,32}";
const LEADING_ID = new RegExp(`^${DECORATION}(?:\\d{1,3}[.)]\\s+${DECORATION})?(${ID})(?![A-Za-z0-9]|-\\w)`);
const NOT_AN_ID = /^(?:UTF|SHA|ISO|AES|RFC|HTTP|TLS|CVE|GPT|RSA|IEEE)-/;
const AFTER_ID = "*_`]):.|—–-";

export interface Identified {
  id: string | null;
  /** The statement after its id. */
  rest: Span;
}

export function splitId(span: Span): Identified {
  const [all, id] = LEADING_ID.exec(span.folded.slice(0, 80)) ?? [];
  if (!all || !id || NOT_AN_ID.test(id)) return { id: null, rest: span };
  // Only the id's own closing backtick goes: the next may open a command.
  const closing = all.includes("`")
    ? (/^[*_:]*`?/.exec(span.folded.slice(all.length, all.length + 6))?.[0].length ?? 0)
    : 0;
  return { id, rest: span.slice(all.length + closing).trim(AFTER_ID.replace("`", ""), "|") };
}

export const isOutId = (id: string | null): boolean => /^OUT-/i.test(id ?? "");

export const idPrefix = (id: string): string => id.replace(/[\d.]+[a-z]?$/, "").toUpperCase();

const idNumber = (id: string): number => Number.parseInt(id.slice(idPrefix(id).length));

/** `OUT-1`, or a range such as `OUT-1..3`, or `OUT-*`. */
export interface IdReference {
  span: Span;
  id: string;
  /** The last number of a range. */
  through: number | null;
}

const REFERENCE = new RegExp(
  `(?<![A-Za-z0-9-])(?:(OUT-)\\*|(${ID})(?:\\s?(?:\\.{2,3}|…|~|–|-(?=\\d)|to|through|至|到)\\s?(?:[A-Z]{1,8}-)?(\\d{1,9}))?(?![A-Za-z0-9])((?:[,/、]\\s?\\d{1,3}(?=[,/、:*)]))*))`,
  "g",
);

export function idReferences(span: Span): IdReference[] {
  return Array.from(span.folded.matchAll(REFERENCE)).flatMap(
    ({ 0: text, 1: all, 2: id = "", 3: through, 4: more, index }): IdReference[] => {
      const place = span.slice(index, index + text.length);
      if (all) return [{ span: place, id: `${all}0`, through: Infinity }];
      const further = (more?.match(/\d+/g) ?? []).map((number) => ({
        span: place,
        id: idPrefix(id) + number,
        through: null,
      }));
      return [{ span: place, id, through: through ? Number(through) : null }, ...further];
    },
  );
}

/** Looks up which of the items a reference names, without walking a range that may be huge. */
export function idLookup<Item extends { id: string | null }>(
  items: readonly Item[],
): (reference: IdReference) => Item[] {
  const named = items.flatMap((item) =>
    item.id ? [{ item, id: item.id.toUpperCase(), prefix: idPrefix(item.id), number: idNumber(item.id) }] : [],
  );
  const byId = groupBy(named, ({ id }) => id);
  return ({ id, through }) => {
    const [prefix, from] = [idPrefix(id), idNumber(id)];
    const found =
      through === null
        ? (byId.get(id.toUpperCase()) ?? [])
        : named.filter((one) => one.number >= from && one.number <= through && one.prefix === prefix);
    return found.map(({ item }) => item);
  };
}
