import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { citation, paragraph, sentence } from "./prose.js";
import { Random, times } from "./random.js";

const MARKS = ["🔴", "🟡", "🟡", "🔵"];
const LEVELS = ["Critical", "Medium", "Medium", "Low"];

const LAYOUTS: ((random: Random, count: number) => string[])[] = [
  (r, count) =>
    times(
      count,
      () => `${r.pick(MARKS)} ${citation(r)} — ${sentence(r)}\nReasoning: ${paragraph(r)}\nFix: ${sentence(r)}\n`,
    ),
  (r, count) =>
    times(count, (at) =>
      [
        `### ${at + 1}. [${r.pick(LEVELS)}] ${sentence(r)}`,
        `**File:** \`${citation(r)}\``,
        `**Why:** ${paragraph(r)}`,
        `**Fix:** ${sentence(r)}`,
        "```ts\nif (!order) throw new Error(id);\nawait ledger.write(order);\n```\n",
      ].join("\n\n"),
    ),
  (r, count) => [
    "| Severity | Where | Problem | Why | Fix |\n|---|---|---|---|---|",
    ...times(count, () => `| ${[r.pick(LEVELS), citation(r), sentence(r), paragraph(r), sentence(r)].join(" | ")} |`),
  ],
  (r, count) =>
    times(count, (at) => {
      const heading = at % 3 === 0 ? `\n### ${["Critical issues", "Warnings"][at / 3] ?? "Suggestions"}\n\n` : "";
      return `${heading}- **${sentence(r)}** (\`${citation(r)}\`)\n  - Impact: ${paragraph(r)}\n  - Fix: ${sentence(r)}`;
    }),
];

/** From 2 to 11 KB and about 5 KB in the middle, as real reviews are. */
function generatedReview(random: Random, at: number): string {
  const count = 2 + random.below(4) + random.below(4) ** 2;
  return [
    `# Review of change ${at + 1}\n\n## Summary\n\n${paragraph(random)}\n\n${paragraph(random)}\n\n## Findings\n`,
    ...random.pick(LAYOUTS)(random, count),
    "\n## What was checked\n",
    ...times(5 + random.below(20), () => `- ${sentence(random)} (${citation(random)})`),
    `\nVERDICT: FINDINGS [${count}]\n`,
  ].join("\n");
}

/** The reviews of a folder by name, repeated as needed; without a folder, generated ones. */
export function reviews(count: number, folder?: string): string[] {
  const random = new Random(1);
  if (folder === undefined) return times(count, (at) => generatedReview(random, at));
  const names = readdirSync(folder).filter((name) => name.endsWith(".md"));
  if (names.length === 0) throw new Error(`${folder} holds no *.md file`);
  const texts = names.sort().map((name) => readFileSync(join(folder, name), "utf8"));
  return times(count, (at) => texts[at % texts.length] ?? "");
}

export const inFolder = (folder: string, texts: readonly string[]): Record<string, string> =>
  Object.fromEntries(texts.map((text, at) => [`${folder}/eval-${at + 1}.md`, text]));

/** A file for each path that is cited with a line, so that checking a citation has something to read. */
export function citedFiles(texts: readonly string[]): Record<string, string> {
  const code = times(400, (at) => `export const value${at} = compute(${at}, options);\n`).join("");
  const cited = texts.flatMap((text) => text.match(/(?<![\w./-])(?:[\w-]+\/)*[\w-]+(?:\.[a-z]+)+(?=:\d)/g) ?? []);
  // Stand-in code under these names would be read as configuration or as a review.
  return Object.fromEntries(cited.filter((path) => !/\.(?:json|ya?ml|md)$/.test(path)).map((path) => [path, code]));
}
