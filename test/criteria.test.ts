import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DIALECTS } from "../src/criteria/types.js";
import { Linter } from "../src/index.js";
import { ruleIds } from "./support/project.js";
import { SAVED_AS } from "./support/saved-as.js";

const lint = (text, options = {}, config = {}) => new Linter(config).criteria([{ path: "criteria.md", text }], options);

// In a fixture, `<!-- OUT-1 -->` or `<!-- - -->` notes an outcome and its id, and `<!-- ! rule -->` a message.
describe.each(DIALECTS)("%s", (dialect) => {
  const lines = readFileSync(`fixtures/criteria/${dialect}.md`, "utf8").split(/\r?\n/);
  const text = lines.map((line) => line.replace(/ <!-- .*/, "")).join("\n");
  const noted = (pattern, linesAbove) =>
    lines.flatMap((line, at) => Array.from(line.matchAll(pattern), ([, note]) => `${at + 1 + linesAbove} ${note}`));

  it.each([["nothing changed", { save: (same) => same }], ...Object.entries(SAVED_AS)])(
    "is read as its comments note, with %s",
    (_, { save, linesAbove = 0 }) => {
      const { documents, messages } = lint(save(text), { dialect: dialect === "checklist" ? dialect : "auto" });
      expect(documents[0].dialect).toBe(dialect);
      expect(documents[0].outcomes.map(({ line, id }) => `${line} ${id ?? "-"}`)).toEqual(
        noted(/<!-- ([\w-]+) -->/g, linesAbove),
      );
      expect(messages.map(({ line, ruleId }) => `${line} ${ruleId}`)).toEqual(noted(/<!-- ! (\S+) -->/g, linesAbove));
    },
  );
});

const wording = (outcome) => [
  ...new Set(ruleIds(lint(`## Acceptance Criteria\n\n- ${outcome}\n`, { dialect: "checklist" }))),
];

it.each([
  "The service handles errors gracefully",
  "Clean, modern UI",
  "Sign-in through OAuth2 is secure",
  "Search over all items in v2 is fast",
  "Step 3 feels smooth",
  "界面友好",
])("%j is vague", (outcome) => expect(wording(outcome)).toEqual(["no-vague-outcomes"]));

it.each(["The page displays correctly", "Import should work", "功能正常"])("%j cannot fail", (outcome) =>
  expect(wording(outcome)).toEqual(["no-impossible-to-fail"]),
);

it.each([
  "Clean up temp files",
  "The client waits a reasonable timeout (5 seconds)",
  'The page shows a button labelled "Fast checkout"',
  "Requests fail fast when the database is down",
  "`npm run lint` clean",
  "The form is user-friendly and meets WCAG AA",
  "Search is fast: `p95 < 200ms`",
  "Storage faults are handled gracefully by falling back to memory",
  "Titles are properly escaped",
  "The task is added to the todo list",
  "Members can manually reorder tasks",
  "三秒内快速打开",
])("%j is sound", (outcome) => expect(wording(outcome)).toEqual([]));

it("gives each kind of vague word a hint of its own", () => {
  const { messages } = lint("## Outcomes\n- OUT-1: It is fast, intuitive, elegant, robust and reasonable\n");
  expect(new Set(messages.filter(({ ruleId }) => ruleId === "no-vague-outcomes").map(({ hint }) => hint)).size).toBe(5);
});

it("reads the sections of another language that a config adds", () => {
  const { documents } = lint(
    "## Ergebnisse für Kunden\n- Der Export liefert CSV\n".normalize("NFD"),
    {},
    { words: { "section-outcomes": { add: ["Ergebnisse für Kunden"] } } },
  );
  expect(documents[0].outcomes).toMatchObject([{ text: "Der Export liefert CSV" }]);
});

it("keeps an outcome's verification out of its text", () => {
  const { documents, messages } = lint("## Outcomes\n- OUT-1: Search is fast. Verification: `wrk` shows 200 ms\n");
  expect(documents[0].outcomes).toMatchObject([{ text: "Search is fast.", verification: "`wrk` shows 200 ms" }]);
  expect(ruleIds({ messages })).toContain("no-vague-outcomes");
});
