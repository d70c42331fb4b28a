import { flatten, type Block } from "../../markdown/blocks.js";
import type { Lexicon } from "../../text/lexicon.js";
import { itemOf, type Item } from "../items.js";
import type { Dialect } from "./dialect.js";

const DELTA = /^(?:added|modified|removed|renamed) requirements/;

function isNamed({ kind, span }: Block, list: "openspec-requirement" | "openspec-scenario", words: Lexicon): boolean {
  const label = /^[^:]{1,20}(?=:)/.exec(span.prose.slice(0, 24))?.[0];
  return kind === "heading" && label !== undefined && !/\d/.test(label) && words.of(list).whole(label) !== undefined;
}

export const openspec: Dialect = {
  recognises: (placed, words) =>
    placed.some(({ block }) => isNamed(block, "openspec-requirement", words)) &&
    placed.some(
      ({ block }) =>
        isNamed(block, "openspec-scenario", words) || (block.kind === "heading" && DELTA.test(block.span.prose)),
    ),
  outcomes(placed, words) {
    const items: Item[] = [];
    let open: Item | undefined;
    let removed = false;
    for (const one of placed) {
      const { block } = one;
      if (block.kind === "heading" && DELTA.test(block.span.prose)) removed = /^re/.test(block.span.prose);
      if (isNamed(block, "openspec-requirement", words)) {
        items.push((open = { ...itemOf(one), rest: block.span.slice(block.span.length), section: undefined, removed }));
      } else if (open && isNamed(block, "openspec-scenario", words)) open.checks ??= [];
      else if (block.kind === "heading" && (block.depth ?? 0) <= (open?.block.depth ?? 0)) open = undefined;
      else if (open) flatten([block], open.checks ?? open.body);
    }
    return items;
  },
};
