import type { Block } from "../markdown/blocks.js";
import type { Lead } from "./lead.js";

/** A block with all that belongs to it: what a heading, a label or a finding's first line has below it. */
export interface Entry extends Lead {
  block: Block;
  children: Entry[];
  parent: Entry | undefined;
  /** Whether it speaks of an earlier round of review. */
  isEarlier: boolean;
  /** Set on the field that opens a run of fields, once the run has been folded into one entry. */
  isRecordField?: boolean;
}

export const isHeading = ({ block }: Entry): boolean => block.kind === "heading";

/** Marked with a severity of its own, as against a field such as "Suggestion:" or "Severity:". */
export const isMarked = (entry: Entry): boolean => entry.rating !== undefined && !entry.field;

const closesReview = ({ field }: Entry): boolean =>
  field?.name === "field-verdict" && !/gate|decision|决定/.test(field.label);

const isSectionLabel = ({ block, section, field, id }: Entry): boolean =>
  block.kind === "text" &&
  section !== undefined &&
  id === undefined &&
  (!field || section.status === "open" || (section.rating !== undefined && /s$/.test(field.label)));

const isTitle = (entry: Entry): boolean =>
  entry.block.kind === "text" &&
  !entry.field &&
  ((entry.rating !== undefined && !entry.rating.soft) ||
    (entry.parts.some(({ bold }) => bold) && (entry.id !== undefined || isBoldName(entry))));

// "**Attack:**" within a finding is a field that no list knows; "**SQL injection**" is a title.
const isBoldName = ({ isName, parts }: Entry): boolean =>
  isName && !parts.some(({ beforeColon }, at) => beforeColon && at === parts.length - 1);

const isLabelled = ({ block, field, parts }: Entry): boolean =>
  block.kind === "text" && (field !== undefined || (parts[0]?.bold === true && parts[0].beforeColon));

function isEmptyLabel(entry: Entry): boolean {
  return entry.block.kind === "text" && (entry.field ? entry.fields.at(-1)?.value.length === 0 : entry.isName);
}

/** Fields after a list belong to its last item only where the list is not itself part of a finding. */
function mayBeFinding(item: Entry): boolean {
  const { parent } = item;
  if (!parent || (isMarked(item) && item.id !== undefined) || parent.section?.rating) return true;
  return (
    !parent.field &&
    !parent.rating &&
    parent.id === undefined &&
    !parent.children.slice(0, 4).some(({ field }) => field)
  );
}

/** Bullets after a numbered item are its details, though they were not indented. */
const isUnindentedDetail = ({ block: item }: Entry, entry: Entry): boolean =>
  item.number !== undefined &&
  entry.block.kind === "item" &&
  entry.block.number === undefined &&
  entry.id === undefined &&
  !isMarked(entry);

/** Whether `entry` belongs under `open`, which stands before it at the same level of the Markdown. */
function belongsUnder(open: Entry, entry: Entry): boolean {
  const { kind, depth = Infinity, number } = entry.block;
  if (isHeading(open)) return depth > (open.block.depth ?? 0) || isStrayFinding(open, entry);
  if (kind === "heading" || kind === "break" || closesReview(entry) || isSectionLabel(entry)) return false;
  if (open.block.kind === "item")
    return (
      mayBeFinding(open) &&
      (kind === "code" || (isLabelled(entry) && !isTitle(entry)) || isUnindentedDetail(open, entry))
    );
  const last = open.children.at(-1);
  if (isSectionLabel(open)) return kind !== "text" || last?.block.kind !== "item" || isTitle(entry);
  if (
    isTitle(entry) ||
    (isMarked(entry) && (open.rating !== undefined || kind === "text") && !(entry.rating?.soft && kind === "item"))
  )
    return false;
  if (isTitle(open) || isMarked(open))
    return (
      kind !== "text" ||
      isLabelled(entry) ||
      entry.block.span.folded.startsWith("✅ Addressed in") ||
      !open.children.some(({ field }) => field?.name === "field-fix")
    );
  const nextOfParent =
    open.parent?.block.kind === "item" &&
    number !== undefined &&
    number === (open.parent.block.number ?? NaN) + 1 &&
    last?.block.number !== number - 1;
  return isEmptyLabel(open) && !nextOfParent && (kind !== "text" || (!last && !isLabelled(entry)));
}

/** "## Critical Issues" with nothing below it but numbered headings of its own level: the levels are a slip. */
const isStrayFinding = (open: Entry, entry: Entry): boolean =>
  open.section?.rating !== undefined &&
  entry.block.depth === open.block.depth &&
  entry.id !== undefined &&
  !entry.section &&
  open.id === undefined &&
  (open.children[0] === undefined || open.children[0].block.depth === open.block.depth);

const mayOpen = (entry: Entry): boolean =>
  isHeading(entry) ||
  entry.block.kind === "item" ||
  (entry.block.kind === "text" && (isSectionLabel(entry) || isTitle(entry) || isMarked(entry) || isEmptyLabel(entry)));

export function outline(blocks: readonly Block[], leadOf: (block: Block) => Lead, parent?: Entry): Entry[] {
  const top: Entry[] = [];
  const open: Entry[] = [];
  for (const block of blocks) {
    const entry: Entry = Object.assign(leadOf(block), { block, children: [], parent, isEarlier: false });
    entry.children = outline(block.children, leadOf, entry);
    for (let last = open.at(-1); last && !belongsUnder(last, entry); last = open.at(-1)) open.pop();
    entry.parent = open.at(-1) ?? parent;
    (open.at(-1)?.children ?? top).push(entry);
    // The cap keeps a run of labels from nesting without end.
    if (mayOpen(entry) && open.length < 16) open.push(entry);
  }
  return top;
}

export function ancestors(entry: Entry): Entry[] {
  return entry.parent ? [entry.parent, ...ancestors(entry.parent)] : [];
}
