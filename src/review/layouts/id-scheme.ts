import { weakMemoize } from "../../text/collections.js";
import { isHeading, type Entry } from "../outline.js";
import { hasFindingFields } from "../shapes.js";
import type { Severity } from "../types.js";
import type { Layout } from "./layout.js";

const PREFIXES: Record<string, Severity> = {
  cr: "critical",
  bl: "critical",
  crit: "critical",
  c: "critical",
  wr: "warning",
  hi: "warning",
  me: "warning",
  md: "warning",
  maj: "warning",
  h: "warning",
  w: "warning",
  i: "warning",
  m: "warning",
  in: "suggestion",
  lo: "suggestion",
  min: "suggestion",
  l: "suggestion",
  n: "suggestion",
};

const prefixOf = ({ id }: Entry): string => /^[a-z]*/.exec(id ?? "")?.[0] ?? "";

const prefixesUnder = weakMemoize(
  (parent: Entry | undefined) =>
    new Set(
      parent?.children
        .filter(isHeading)
        .map(prefixOf)
        .filter((prefix) => Object.hasOwn(PREFIXES, prefix)),
    ),
);

/** Failing all else, a heading whose id gives the severity: `CR-01`, `WR-02`, `IN-03`; `C1`, `H2`. */
export const idScheme: Layout = (entry, { kind }) => {
  const prefix = prefixOf(entry);
  if (!isHeading(entry) || kind === "praise" || !Object.hasOwn(PREFIXES, prefix)) return undefined;
  const scheme = prefixesUnder(entry.parent);
  // One letter could as well number criteria or issues, unless others of the scheme stand beside it.
  const inScheme = scheme.size > 1;
  if (prefix.length === 1 && !inScheme && !(hasFindingFields(entry) || entry.citations.length > 0)) return undefined;
  if (prefix === "i" && !inScheme) return undefined;
  const severity = prefix === "m" && scheme.has("i") && !scheme.has("h") ? "suggestion" : PREFIXES[prefix];
  return severity && { rating: { severity, markers: [], soft: false }, own: false };
};
