import fc from "fast-check";
import { expect, it } from "vitest";
import { Linter } from "../src/index.js";

const PROBLEMS = [
  [
    "The charge is retried without an idempotency key",
    "a time-out after the provider has accepted it bills the customer twice",
    "send the order id as the key",
  ],
  [
    "The order id is concatenated into the query",
    "a crafted id reads the rows of other customers, a critical leak",
    "bind the id as a parameter",
  ],
  [
    "No limit applies to the size of uploads",
    "one request fills the disk and high load follows",
    "reject bodies above ten megabytes",
  ],
  [
    "Negative quantities enter the cart",
    "the total drops below zero and the gate is never closed",
    "validate the quantity before storing it",
  ],
  [
    "Sessions outlive a change of password",
    "a stolen cookie works until it is fixed by hand",
    "revoke each session of the account",
  ],
];
const MARKERS = {
  critical: ["🔴", "**Critical:**", "[P0]", "**Must fix:**"],
  warning: ["🟡", "**High:**", "[P1]", "⚠️"],
  suggestion: ["🔵", "**Nit:**", "[Low]"],
};
const GROUPS = { critical: "Critical Issues", warning: "Warnings", suggestion: "Suggestions" };

const findings = fc.uniqueArray(
  fc.record({
    problem: fc.nat(PROBLEMS.length - 1),
    severity: fc.constantFrom(...Object.keys(MARKERS)),
    marker: fc.nat(11),
    fixed: fc.nat(3).map((n) => n === 0),
  }),
  { minLength: 1, selector: ({ problem }) => problem },
);
const styles = fc.record({
  layout: fc.constantFrom("lines", "items", "headings", "grouped items", "grouped headings", "fields"),
  bullet: fc.constantFrom("-", "*", "+", "1.", "1)", "- [ ]"),
  level: fc.integer({ min: 1, max: 5 }),
  width: fc.integer({ min: 20, max: 300 }),
  joinsLines: fc.boolean(),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
});

function wrap(text, width, indent) {
  const lines = [""];
  for (const word of text.split(" ")) {
    if (lines.at(-1) && lines.at(-1).length + word.length >= width) lines.push(word);
    else lines.push(`${lines.pop()} ${word}`.trim());
  }
  return lines.join(`\n${indent}`);
}

function render(some, { layout, bullet, level, width, joinsLines, lineEnd }) {
  const heading = (depth, text) => `${"#".repeat(depth)} ${text}`;
  const flow = (lines, indent = "") =>
    (joinsLines ? [lines.join(" ")] : lines).map((line) => wrap(line, width, indent)).join(`\n${indent}`);
  const one = ({ problem, severity, marker, fixed }) => {
    const [title, why, fix] = PROBLEMS[problem];
    const mark =
      layout.startsWith("grouped") || layout === "fields"
        ? ""
        : `${MARKERS[severity][marker % MARKERS[severity].length]} `;
    const lead = `${mark}src/module${problem}.ts:${problem + 1} — ${title}${fixed ? " — ✅ Fixed" : ""}`;
    const body = [...(layout === "fields" ? [`Severity: ${severity}`] : []), `Reasoning: ${why}`, `Fix: ${fix}`];
    if (layout.endsWith("items"))
      return `${bullet} ${flow([lead, ...body], " ".repeat(bullet.split(" ")[0].length + 1))}`;
    return layout === "lines" ? flow([lead, ...body]) : `${heading(level + 1, lead)}\n\n${flow(body)}`;
  };
  const sections = layout.startsWith("grouped")
    ? Object.entries(GROUPS).flatMap(([severity, name]) => [
        heading(level, name),
        ...some.filter((finding) => finding.severity === severity).map(one),
      ])
    : [heading(level, "Findings"), ...some.map(one)];
  return `${sections.join("\n\n")}\n`.replaceAll("\n", lineEnd);
}

it("no change of line ends, wrapping, list marker or heading level loses a finding or changes a count", () => {
  const linter = new Linter();
  fc.assert(
    fc.property(findings, styles, (some, style) => {
      const text = render(some, style);
      const count = (severity) => some.filter((finding) => finding.severity === severity && !finding.fixed).length;
      const [review] = linter.verify([{ path: "review.md", text }]).documents;
      expect(review.counts, text).toEqual({
        critical: count("critical"),
        warning: count("warning"),
        suggestion: count("suggestion"),
      });
      expect(
        review.findings.filter(({ fix, reasoning, location }) => fix && reasoning && location.line),
        text,
      ).toHaveLength(some.length);
    }),
    { seed: 7, numRuns: 1500 },
  );
});

it("a finding is read wherever it falls in a document that is parsed in several windows", () => {
  const linter = new Linter();
  const filler = fc.constantFrom(
    "- an item\n  - a sub-item\n",
    "```\n🔴 code\n\nmore\n```\n",
    "| a | b |\n|---|---|\n| c | d |\n\n",
    "> a quote\nlazily continued\n\n",
    "Title\n===\n",
    "words\n",
    "<!--\n🔴 note\n-->\n",
  );
  fc.assert(
    fc.property(
      fc.array(fc.tuple(filler, fc.integer({ min: 1, max: 150 })), { minLength: 2, maxLength: 5 }),
      (runs) => {
        const parts = runs.map(
          ([text, times], at) => `${text.repeat(times)}\n## Part\n\n🔴 src/part${at}.ts:1 — Lost write\n\n## Notes\n\n`,
        );
        const text = parts.join("");
        const lines = runs.map((_, at) => text.slice(0, text.indexOf(`🔴 src/part${at}`)).split("\n").length);
        expect(linter.verify([{ path: "review.md", text }]).documents[0].findings.map(({ line }) => line)).toEqual(
          lines,
        );
      },
    ),
    { seed: 7, numRuns: 40 },
  );
});
