import { isProse, readMarkdown } from "../markdown/blocks.js";
import type { Lexicon } from "../text/lexicon.js";
import type { Input } from "../text/source.js";
import { detectDialect, dialects } from "./dialects/index.js";
import { isOutId } from "./ids.js";
import { outcomeOf } from "./outcome.js";
import { placeBlocks, type Placed } from "./sections.js";
import type { Criteria, DialectName, Outcome, Tier } from "./types.js";
import { attachVerifications } from "./verification.js";

function sectionsOf(placed: readonly Placed[]): Criteria["sections"] {
  const sections: Criteria["sections"] = {};
  for (const { block, heading, section } of placed) {
    if (!section?.name || section.name === "scenarios") continue;
    const known = (sections[section.name] ??= { span: section.block.span, isEmpty: true });
    if (!heading && (block.kind === "code" || (isProse(block) && block.span.length > 0))) known.isEmpty = false;
  }
  return sections;
}

function resemblance(
  placed: readonly Placed[],
  outcomes: readonly Outcome[],
  sections: Criteria["sections"],
): Criteria["resembles"] {
  if (outcomes.length === 0)
    return placed.some(({ block }) => /🔴|🟡|🔵|\b(?:verdict|severity|lgtm|findings)\b|严重/.test(block.span.prose))
      ? "review"
      : null;
  return !sections.outcomes && !outcomes.some(({ id }) => isOutId(id)) ? "checklist" : null;
}

export function readCriteria(input: Input, asked: DialectName | "auto", tier: Tier | null, words: Lexicon): Criteria {
  const { source, blocks, comments } = readMarkdown(input);
  const placed = placeBlocks(blocks, words);
  const dialect = asked === "auto" ? detectDialect(placed, words) : asked;
  const outcomes = dialects[dialect].outcomes(placed, words).map((item) => outcomeOf(item, dialect === "opc", words));
  const own = outcomes.flatMap(({ verifications }) => verifications);
  const verifications = [...own, ...attachVerifications(placed, outcomes)];
  const sections = sectionsOf(placed);
  return {
    kind: "criteria",
    source,
    comments,
    dialect,
    tier,
    sections,
    outcomes,
    verifications,
    resembles: dialect === "opc" ? resemblance(placed, outcomes, sections) : null,
  };
}
