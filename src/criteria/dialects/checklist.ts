import { itemsIn } from "../items.js";
import type { Dialect } from "./dialect.js";

export const checklist: Dialect = {
  outcomes(placed) {
    const under = (name: string): ReturnType<Dialect["outcomes"]> =>
      itemsIn(placed.filter(({ section }) => section?.name === name));
    const accepted = under("acceptance");
    return accepted.length > 0 ? accepted : under("outcomes");
  },
};
