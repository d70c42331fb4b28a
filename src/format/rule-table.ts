import type { RuleDescription } from "../engine/rule-list.js";
import { groupBy } from "../text/collections.js";
import { pageOf, paragraph } from "./page.js";
import { KIND_TITLES } from "./rule-docs.js";
import type { FormatOptions } from "./types.js";

/** With less room than this, a description goes below its rule. */
const NARROWEST_DESCRIPTION = 40;

/** Every rule with its level, for people. */
export function ruleTable(rules: readonly RuleDescription[], options: FormatOptions): string {
  const page = pageOf(options);
  const { bold, dim, red, yellow } = page.colors;
  const paints = { error: red, warn: yellow, off: dim };
  const idWidth = Math.max(...rules.map(({ id }) => id.length));
  const row = ({ id, level, description }: RuleDescription): string[] => {
    const lead = `  ${id.padEnd(idWidth)}  ${level.padEnd(5)}  `;
    return page.width - lead.length < NARROWEST_DESCRIPTION
      ? [`  ${id}  ${paints[level](level)}`, ...paragraph(description, page, "    ")]
      : paragraph(description, page, lead, () => lead.slice(0, -7) + paints[level](lead.slice(-7)));
  };
  return Array.from(
    groupBy(rules, ({ kind }) => kind),
    ([kind, some]) => `${[bold(KIND_TITLES[kind ?? ""] ?? "Other"), ...some.flatMap(row)].join("\n")}\n`,
  ).join("\n");
}
