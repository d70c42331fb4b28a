import { isProse } from "../../markdown/blocks.js";
import type { Lexicon } from "../../text/lexicon.js";
import type { Placed } from "../sections.js";
import { DIALECTS, type DialectName } from "../types.js";
import { checklist } from "./checklist.js";
import type { Dialect } from "./dialect.js";
import { kiro } from "./kiro.js";
import { opc } from "./opc.js";
import { openspec } from "./openspec.js";
import { specKit } from "./spec-kit.js";

export const dialects: Record<DialectName, Dialect> = { opc, "spec-kit": specKit, kiro, openspec, checklist };

/** A document with an Outcomes section or an `OUT-n` id is `opc`, so none escapes the structure rules by being sloppy. */
export function detectDialect(placed: readonly Placed[], words: Lexicon): DialectName {
  const isOpc = placed.some(
    ({ heading, block }) =>
      (heading?.name === "outcomes" && /^[^a-z]*outcomes\b|^[^a-z]*预期结果/.test(block.span.prose)) ||
      (isProse(block) && /\bOUT-\d/.test(block.span.folded)),
  );
  return (isOpc ? undefined : DIALECTS.find((name) => dialects[name].recognises?.(placed, words))) ?? "opc";
}
