import { flatten, isProse } from "../../markdown/blocks.js";
import { itemOf, itemsIn, type Item } from "../items.js";
import { opensWith } from "../sections.js";
import type { Dialect } from "./dialect.js";

const isRequirement = ({ id }: Item): boolean => /^(?:FR|NFR|SC)\b/.test(id?.replace(/\d/, "-") ?? "");

export const specKit: Dialect = {
  recognises(placed, words) {
    const marks = placed.filter(
      ({ heading }) =>
        heading && (heading.name === "scenarios" || opensWith(heading.block.span, "spec-kit-headings", words)),
    );
    return marks.length >= 2 && placed.some((one) => isProse(one.block) && isRequirement(itemOf(one)));
  },
  outcomes(placed) {
    const items = itemsIn(placed).flatMap((item) => {
      if (isRequirement(item) || (item.section?.name === "scenarios" && item.block.number !== undefined)) return [item];
      const nested = flatten(item.block.children).map((block) =>
        itemOf({ block, heading: undefined, section: item.section, parent: item.parent }),
      );
      return nested.filter(isRequirement);
    });
    // A table that traces requirements to stories names them again, and defines none.
    const defined = new Set(items.filter(({ block }) => block.kind !== "row").map(({ id }) => id));
    return items.filter(({ block, id }) => block.kind !== "row" || !defined.has(id));
  },
};
