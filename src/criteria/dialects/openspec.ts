import { flatten, type Block } from "../../markdown/blocks.js";
import type { Lexicon } from "../../text/lexicon.js";
import { itemOf, type Item } from "../items.js";
import { bareName } from "../sections.js";
import type { Dialect } from "./dialect.js";

const deltaOf = ({ kind, span }: Block): string | undefined =>
  kind === "heading" ? /^(added|modified|removed|renamed)\W+requirements/.exec(bareName(span))?.[1] : undefined;

function isNamed({ kind, span }: Block, list: "openspec-requirement" | "openspec-scenario", words: Lexicon): boolean {
  const label = /^[^:]{1,20}(?=:)/.exec(span.prose.slice(0, 24))?.[0];
  return kind === "heading" && label !== undefined && !/\d/.test(label) && words.of(list).whole(label) !== undefined;
}

export const openspec: Dialect = {
  recognises: (placed, words) =>
    placed.some(({ block }) => isNamed(block, "openspec-requirement", words)) &&
    placed.some(({ block }) => isNamed(block, "openspec-scenario", words) || deltaOf(block) !== undefined),
  outcomes(placed, words) {
    const items: Item[] = [];
    let open: Item | undefined;
    let removed = false;
    for (const one of placed) {
      const { block } = one;
      const delta = deltaOf(block);
      if (delta) removed = delta.startsWith("re");
      if (isNamed(block, "openspec-requirement", words)) {
        items.push((open = { ...itemOf(one), rest: block.span.slice(block.span.length), section: undefined, removed }));
      } else if (open && isNamed(block, "openspec-scenario", words)) open.checks ??= [];
      else if (block.kind === "heading" && (block.depth ?? 0) <= (open?.block.depth ?? 0)) open = undefined;
      else if (open) flatten([block], open.checks ?? open.body);
    }
    return items;
  },
};
