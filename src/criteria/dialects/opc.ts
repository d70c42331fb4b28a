import { isOutId } from "../ids.js";
import { itemsIn } from "../items.js";
import type { Dialect } from "./dialect.js";

export const opc: Dialect = {
  outcomes(placed) {
    const name = placed.some(({ heading, section }) => heading === section && heading?.name === "outcomes")
      ? "outcomes"
      : "acceptance";
    const items = itemsIn(placed);
    const listed = new Set(items.filter(({ section }) => section?.name === name));
    const ids = new Set(Array.from(listed, ({ id }) => id));
    // A stray heading hides nothing.
    const isStray = ({ id, section }: (typeof items)[number]): boolean =>
      (!section || section.name === "acceptance") && isOutId(id) && !ids.has(id) && Boolean(ids.add(id));
    return items.filter((item) => listed.has(item) || isStray(item));
  },
};
