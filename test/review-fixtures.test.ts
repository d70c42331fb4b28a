import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Linter } from "../src/index.js";
import { SAVED_AS } from "./support/saved-as.js";

// A line of a fixture that starts a finding ends in a comment such as `<!-- resolved critical src/pay.ts:2 -->`.
const NOTE = / <!-- (resolved )?(critical|warning|suggestion)(?: (\S+:\d+))? -->$/;

function findingsOf(text) {
  const [{ findings }] = new Linter().verify([{ path: "review.md", text }]).documents;
  return findings.map(({ line, severity, resolved, location }) => ({
    line,
    severity,
    resolved,
    place: location?.line ? `${location.file}:${location.line}` : undefined,
  }));
}

describe.each(readdirSync("fixtures/reviews"))("%s", (name) => {
  const lines = readFileSync(`fixtures/reviews/${name}`, "utf8").split(/\r?\n/);
  const text = lines.map((line) => line.replace(NOTE, "")).join("\n");
  const noted = lines.flatMap((line, at) => {
    const [note, resolved, severity, place] = NOTE.exec(line) ?? [];
    return note ? [{ line: at + 1, severity, resolved: Boolean(resolved), place }] : [];
  });

  it("has the findings that its comments note, and no others", () => expect(findingsOf(text)).toEqual(noted));

  it("draws no message about its counts or its severities", () => {
    const { messages } = new Linter().verify([{ path: name, text }]);
    expect(messages.filter(({ ruleId }) => ruleId === "count-matches" || ruleId === "unread-severity")).toEqual([]);
  });

  it.each(Object.entries(SAVED_AS))("reads the same with %s", (_, { save, linesAbove = 0 }) => {
    expect(findingsOf(save(text))).toEqual(noted.map((finding) => ({ ...finding, line: finding.line + linesAbove })));
  });
});
