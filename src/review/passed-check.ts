import { countWords } from "../text/tokens.js";
import { sentences } from "./body.js";
import type { Listing } from "./describe.js";
import { isHeading } from "./outline.js";
import { ownFields } from "./shapes.js";

const RESERVATION = /\b(?:but|not|however|although|only|should|could)\b(?! worth noting)|但|不|未/;

/** A remark marked as a suggestion that only says that something is in order. Graver markers are taken at their word. */
export function isPassedCheck({ finding, entry, scope: { words } }: Listing): boolean {
  if (finding.severity !== "suggestion" || finding.resolved) return false;
  const fields = ownFields(entry);
  if (fields.some(({ name, value }) => name === "field-problem" && /^none\b/.test(value.prose))) return true;
  if (finding.fix !== null && (!isHeading(entry) || fields.some(({ name }) => name === "field-fix"))) return false;

  const passes = (text: string): boolean => words.of("passed-check").test(text) && !RESERVATION.test(text);
  const praise = words.of("passed-check-alone");
  const last = sentences(finding.statements.at(-1) ?? finding.span).at(-1)?.prose ?? "";
  const endsWell =
    praise.whole(last) !== undefined || (/^(?:no|good|looks|is)/.test(last) && countWords(last) <= 6 && passes(last));
  const isTicked = /[✅✓✔]/.test(isHeading(entry) ? last : finding.span.folded);
  const isTitledWell =
    isHeading(entry) && (passes(finding.span.prose) || praise.opening(finding.title.toLowerCase()) !== undefined);
  return endsWell || isTicked || isTitledWell;
}
