import { itemsIn } from "../items.js";
import { opensWith } from "../sections.js";
import type { Dialect } from "./dialect.js";

export const kiro: Dialect = {
  recognises(placed, words) {
    const opens = (list: "kiro-headings" | "user-story", kind: string): boolean =>
      placed.some(({ block }) => block.kind === kind && opensWith(block.span, list, words));
    const isEars = this.outcomes(placed, words).some(({ rest }) => /\bSHALL\b/.test(rest.folded));
    const hasCriteria = placed.some(
      ({ block, section }) => section?.name === "acceptance" && section.level > 2 && block.number !== undefined,
    );
    return (
      hasCriteria &&
      [opens("kiro-headings", "heading"), opens("user-story", "text"), isEars].filter(Boolean).length >= 2
    );
  },
  outcomes: (placed) =>
    itemsIn(placed.filter(({ section }) => section?.name === "acceptance")).filter(
      ({ block }) => block.number !== undefined,
    ),
};
