import { groupBy } from "../text/collections.js";
import type { Lexicon } from "../text/lexicon.js";
import type { Listing } from "./describe.js";
import { isHeading, type Entry } from "./outline.js";
import { ownFields } from "./shapes.js";
import { settle, statusOfCell, statusOfLead, statusOfRemark, statusOfValue } from "./status.js";
import { saysAllResolved, type Status } from "./status-words.js";

/** What an entry says of its own status: in its first statement, in a field or cell, or in a remark below it. */
export function statusOf(entry: Entry, words: Lexicon): Status | undefined {
  const { block, parts, titleAt, fields, field, children, isName } = entry;
  // "Resolution:" and "Result:" often hold a proposal or an effect, so only a Status field speaks with a tick alone.
  const stated = (block.cells ? fields : ownFields(entry)).filter(
    ({ label, value }) =>
      words.of("field-status").whole(label) &&
      (/status|state|状态/.test(label) ||
        words.of("resolved", "reopened").test(value.prose.slice(0, 30)) ||
        (block.cells !== undefined &&
          /^\W*(?:pass(?:ed)?|met|通过)\W*$/.test(value.prose) &&
          value.folded.includes("✅"))),
  );
  // Where the title names a version, "Fixed in 4.17.21" names the one to move to.
  const namesVersion = /\d\.\d+\.\d|\bCVE-/.test(block.span.folded.slice(0, 200));
  const ofCode = stated.filter(({ value }) => !(namesVersion && /^fixed in\W{1,3}v?\d+\.\d/.test(value.lower)));
  // What the reasoning or the fix says of "closed" or "fixed" is no status.
  const leadEnd =
    fields.find((one) => one !== field && (one.name === "field-reasoning" || one.name === "field-fix"))?.start ??
    Infinity;
  const remarks = children.map((child) => (child.block.unticked ? undefined : statusOfRemark(child.parts, words)));
  // The reviewer may quote the author's "Fixed", and then deny it.
  const answers = remarks.includes("resolved") ? children.slice(remarks.lastIndexOf("resolved") + 1) : [];
  if (
    answers.some(
      (child) => child.block.kind === "text" && !child.field && words.of("reopened").test(child.block.span.prose),
    )
  )
    return "open";
  return settle(
    statusOfLead(
      parts.filter(({ span }) => span.start < leadEnd),
      titleAt,
      isName,
      words,
    ),
    ...new Set(ofCode.map(({ value }) => statusOfValue(value, words))),
    ...new Set(block.cells?.map((cell) => statusOfCell(cell, words))),
    ...new Set(remarks),
  );
}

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
    const statuses = later.filter(({ isEarlier }) => !isEarlier).map((entry) => statusOf(entry, words));
    if (statuses.includes("resolved") && !statuses.includes("open")) listing.finding.resolved = true;
  }
}

/** A Resolution section and then "no findings remain" closes what stands above. A critical finding needs a word of its own. */
function resolveBySection(listings: readonly Listing[], others: readonly Entry[], words: Lexicon): void {
  const start = others.findLast(
    (entry) => isHeading(entry) && words.of("resolution-section").whole(entry.block.span.prose),
  )?.block.span.start;
  if (start === undefined) return;
  const isAllClear = others.some(({ block: { span } }) => span.start > start && saysAllResolved(span.prose, words));
  for (const { finding, status } of isAllClear ? listings : []) {
    if (finding.span.start < start && !status && finding.severity !== "critical") finding.resolved = true;
  }
}

/** Marks the findings that the review resolves somewhere else than at the finding. */
export function resolveFromAfar(listings: readonly Listing[], others: readonly Entry[], words: Lexicon): void {
  resolveById(listings, others, words);
  resolveBySection(listings, others, words);
}
