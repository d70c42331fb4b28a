import { defineRule } from "../../src/engine/rule.js";
import type { Lexicon } from "../../src/text/lexicon.js";
import type { Span } from "../../src/text/source.js";
import { countWords } from "../../src/text/tokens.js";
import { shorten } from "../../src/text/wording.js";

const files = { "src/pay.ts": "export const charge = (order) =>\n  retry(() => gateway.charge(order));\n" };

/** A call, an assignment, a member or an identifier of several words; not a plain word, a path or a value. */
const looksLikeCode = ({ raw }: Span): boolean =>
  /\w\(|[=;{]|\w\.\w|[a-z][A-Z]|\w_\w/.test(raw) &&
  !/^[\w./[\]-]+\.\w{1,5}(?::.*)?$|^(?:\/|[A-Z]+ \/|https?:)/.test(raw.slice(0, 300));

/** In "has no `a` or `b`", the finding is that the code is not there. */
function isSaidAbsent(quote: Span, statements: readonly Span[], words: Lexicon): boolean {
  const statement = statements.find((span) => span.contains(quote));
  if (!statement) return false;
  const at = quote.start - statement.start;
  const before = statement.prose.slice(Math.max(0, at - 200), at);
  const absence = words.of("absent").match(before).at(-1);
  const between = absence && before.slice(absence.end);
  return between !== undefined && !/[.;:—]/.test(between) && countWords(between) <= 1;
}

/** Quotes are often cut short, with `...` or to a function's name and parameters, and a fence may hold notes between its lines. */
const piecesOf = ({ raw }: Span): string[] =>
  raw
    .replace(/^([\w.]{4,})\([\w\s,]*\)$/, "$1")
    .split(/\n|\.{3}|…/, 50)
    .map((piece) => piece.trim().replace(/^[-+]\s/, ""))
    .filter((piece) => /\w{3}/.test(piece) && !/^(?:```|~~~)/.test(piece));

export default defineRule({
  meta: {
    description: "A finding quotes code, and none of what it quotes is in the cited file.",
    reason: "An invented quote is the surest sign of an invented finding.",
    level: "warn",
    hint: "Copy the code from the file as it is, or cite the file that holds it. Put code that you propose after `Fix:`.",
    prompt: () =>
      "Is the code that a finding quotes copied from the file that it cites, with proposed code only after `Fix:`?",
    examples: {
      valid: [{ text: "🔴 src/pay.ts:2 — `gateway.charge(order)` is retried", files }],
      invalid: [{ text: "🔴 src/pay.ts:2 — `stripe.capture(invoice)` is retried", files }],
    },
  },
  create: ({ codebase, words, report }) => ({
    finding({ quotes: readQuotes, citations, location, statements }) {
      const quotes = codebase && location?.line ? readQuotes().slice(0, 20) : [];
      const code = quotes.filter(looksLikeCode);
      if (!codebase || code.length === 0) return;
      const paths = [
        ...new Set(
          citations
            .slice(0, 20)
            .map((citation) => codebase.lookUp(citation))
            .flatMap((found) => (found.status === "holds" ? [found.path] : [])),
        ),
      ];
      const pieces = quotes.flatMap(piecesOf);
      if (paths.length === 0 || pieces.some((piece) => paths.some((path) => codebase.holds(path, piece)))) return;
      const quote = code.find((one) => !isSaidAbsent(one, statements, words));
      if (!quote) return;
      report({ node: quote, message: `The quoted code "${shorten(quote.text, 60)}" is not in ${paths[0]}` });
    },
  }),
});
