import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { builtInRules } from "../rules/index.js";
import { derivedFiles } from "../scripts/derived-files.js";
import { Linter, RuleTester } from "../src/index.js";

describe.each(new Linter().rules())("$id", ({ id, kind, description, reason, hint, examples }) => {
  it("passes its valid examples and reports its invalid ones", () => {
    expect(examples.valid.length * examples.invalid.length).toBeGreaterThan(0);
    new RuleTester().run(id, builtInRules[id]);
  });

  it("has a file of its name, with its description, reason and hint", () => {
    expect(readdirSync(`rules/${kind}`)).toContain(`${id}.ts`);
    expect([description, reason, hint]).not.toContain("");
  });
});

it.each(Object.entries(derivedFiles()))("%s follows from the rules; `npm run derive` writes it", (path, text) => {
  expect(readFileSync(path, "utf8").replaceAll("\r\n", "\n")).toBe(text);
});
