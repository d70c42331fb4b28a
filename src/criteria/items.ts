import { flatten, isProse, type Block } from "../markdown/blocks.js";
import type { Span } from "../text/source.js";
import { hasLetters } from "../text/tokens.js";
import { splitId, type Identified } from "./ids.js";
import type { Heading, Placed } from "./sections.js";

/** A top-level item of a section: a list item, a table row, or a sub-heading or paragraph that starts with an id. */
export interface Item extends Identified {
  block: Block;
  /** Everything below its first statement. */
  body: Block[];
  section: Heading | undefined;
  parent: Heading | undefined;
  removed?: boolean;
  /** Where a dialect says what verifies it. */
  checks?: Block[];
}

function identify(block: Block): Identified {
  const cells = block.cells?.map(({ span }) => splitId(span)) ?? [];
  return cells.slice(0, 2).find(({ id }) => id) ?? splitId(block.span);
}

export const itemOf = ({ block, section, parent }: Placed): Item => ({
  ...identify(block),
  block,
  body: flatten(block.children),
  section,
  parent,
});

/** "- **Performance:**" with a list of its own groups items and is none. */
const isCategory = ({ span, children }: Block): boolean =>
  children.length > 0 &&
  children.every((child) => child.kind === "item" && splitId(child.span).id !== null) &&
  splitId(span).id === null;

/** The items among the blocks, each with what follows it up to the next. */
export function itemsIn(placed: readonly Placed[]): Item[] {
  const items: Item[] = [];
  let open: Item | undefined;
  for (const one of placed) {
    const { block, heading, section } = one;
    const item = itemOf(one);
    const endsHeading = block.kind === "heading" && (block.depth ?? 0) <= (open?.block.depth ?? Infinity);
    const isPeer = item.id !== null && (open?.block.kind !== "heading" || item.id.slice(0, 2) === open.id?.slice(0, 2));
    const endsOthers =
      open?.block.kind !== "heading" &&
      (heading !== undefined ||
        block.kind === "break" ||
        (open?.block.kind !== "text" && block.kind !== "text" && block.kind !== "code" && block.kind !== "comment"));
    if (open && (section !== open.section || endsHeading || isPeer || endsOthers)) open = undefined;
    // Of the paragraphs after a list, only a labelled one still speaks of the last item.
    if (
      open &&
      open.block.kind !== "heading" &&
      open.block.kind !== "text" &&
      block.kind === "text" &&
      !/^[*_]*[^\s:]{2,14}:/.test(block.span.folded.slice(0, 20))
    )
      open = undefined;
    if (open) flatten([block], open.body);
    else if (isCategory(block)) for (const child of block.children) items.push(itemOf({ ...one, block: child }));
    else if (block.kind === "item" || block.kind === "row" || (item.id !== null && isProse(block)))
      items.push((open = item));
  }
  return items.filter(({ block, body }) => hasLetters(block.span.raw) || /\d/.test(block.span.raw) || body.length > 0);
}

/** An item's statements without its id. A row's are its cells, without the one that holds only the id or a number. */
export function statementsOf({ block, rest, body }: Item): Span[] {
  const own = block.cells?.map(({ span }) => splitId(span).rest).filter(({ folded }) => !/^\d*$/.test(folded)) ?? [
    rest,
  ];
  return [...own, ...body.filter(isProse).map(({ span }) => span)].filter(({ length }) => length > 0);
}
