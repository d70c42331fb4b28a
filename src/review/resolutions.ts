import { groupBy } from "../text/collections.js";
import type { Lexicon } from "../text/lexicon.js";
import { statusOf, type Listing } from "./describe.js";
import { isHeading, isOfEarlierRound, type Entry } from "./outline.js";

/** "WR-01: fixed" in front matter or further down. Above the finding it may speak of an earlier round's WR-01. */
function resolveById(listings: readonly Listing[], others: readonly Entry[], words: Lexicon): void {
  const remarks = groupBy(
    others.filter(({ id }) => id !== undefined && /^[a-z]/.test(id)),
    ({ id }) => id,
  );
  for (const [id, same] of groupBy(listings, ({ entry }) => entry.id)) {
    const [listing] = same;
    if (!listing || same.length > 1 || listing.status) continue;
    const later = (remarks.get(id) ?? []).filter(
      (remark) => remark.block.kind === "meta" || remark.block.span.start > listing.finding.span.start,
    );
    const statuses = later
      .filter((remark) => !isOfEarlierRound(remark, words))
      .map((entry) => statusOf({ entry, scope: listing.scope }));
    if (statuses.includes("resolved") && !statuses.includes("open")) listing.finding.resolved = true;
  }
}

/** A Resolution section and then "no findings remain" closes what stands above. A critical finding needs a word of its own. */
function resolveBySection(listings: readonly Listing[], others: readonly Entry[], words: Lexicon): void {
  const start = others.findLast(
    (entry) => isHeading(entry) && words.of("resolution-section").whole(entry.block.span.prose),
  )?.block.span.start;
  if (start === undefined) return;
  const isAllClear = others.some(
    ({ block: { span } }) =>
      span.start > start &&
      words.of("all-resolved").test(span.prose) &&
      /\b(?:no|all)\b|均|全部/.test(span.prose) &&
      !/\b(?:if|once|when|until|except|but)\b/.test(span.prose),
  );
  for (const { finding, status } of isAllClear ? listings : []) {
    if (finding.span.start < start && !status && finding.severity !== "critical") finding.resolved = true;
  }
}

/** Marks the findings that the review resolves somewhere else than at the finding. */
export function resolveFromAfar(listings: readonly Listing[], others: readonly Entry[], words: Lexicon): void {
  resolveById(listings, others, words);
  resolveBySection(listings, others, words);
}
