import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { Linter } from "../src/index.js";
import { finding, PROBLEMS } from "./support/samples.js";

const { same, different } = parse(readFileSync("fixtures/reworded-findings.yaml", "utf8"));
const diff = (before, after) =>
  new Linter().diff({ path: "before.md", text: before }, { path: "after.md", text: after });
const { charge, query, cart } = PROBLEMS;

it.each(same)("%j recurs as %j, though moved and given another severity", (before, after) => {
  expect(diff(`🔴 src/shop.ts:10 — ${before}`, `🟡 shop.ts:17 — ${after}`)).toMatchObject({
    recurring: [{ path: "after.md" }],
    oscillation: true,
    pass: false,
  });
});

it.each(different)("%j and %j are two problems, though on one line", (before, after) => {
  expect(diff(`🔴 src/shop.ts:10 — ${before}`, `🔴 src/shop.ts:10 — ${after}`)).toMatchObject({
    recurring: [],
    oscillation: false,
    pass: true,
  });
});

it("takes the same words about another file for another finding", () => {
  expect(diff(finding("🔴", charge), finding("🔴", ["src/refund.ts:2", ...charge.slice(1)])).recurring).toEqual([]);
});

it("pairs one to one, and leaves out suggestions and what is resolved", () => {
  const before = [finding("🔴", charge), finding("🟡", query), finding("🔵", cart)].join("\n");
  const after = [
    finding("🔴", charge),
    finding("🔴", ["src/pay.ts:90", ...charge.slice(1)]),
    finding("✅ 🟡", query),
    finding("🔵", cart),
  ].join("\n");
  expect(diff(before, after)).toMatchObject({
    recurring: [{ location: { line: 2 } }],
    resolved: [{ path: "before.md", title: query[1] }],
    new: [{ location: { line: 90 } }],
    oscillation: false,
  });
});
