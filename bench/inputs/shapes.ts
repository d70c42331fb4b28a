import { citation, paragraph, sentence } from "./prose.js";
import { Random } from "./random.js";

type Piece = (at: number, random: Random) => string;

/** A body of about so many bytes. */
export type Shape = (bytes: number) => string;

function fill(bytes: number, piece: Piece): string {
  const random = new Random(1);
  let text = "";
  for (let at = 0, size = 0; size < bytes; at += 1) {
    const next = piece(at, random);
    text += next;
    size += Buffer.byteLength(next);
  }
  return text;
}

const repeated =
  (piece: Piece, opening = ""): Shape =>
  (bytes) =>
    opening + fill(bytes, piece);

/** Inside one item, which both readers take for a statement of their own. */
const oneLine = (piece: Piece): Shape => repeated(piece, "- OUT-4: 🟡 ");

const hanzi = (random: Random): string =>
  String.fromCodePoint(...Array.from({ length: 12 }, () => 0x4e00 + random.below(2000)));

/** Lines average over 21 bytes, which keeps 400 KB inside the limit of 20,000 lines. */
export const SHAPES = {
  paragraphs: repeated((_, r) => `\n${paragraph(r)}\n`),
  "long list": repeated((at, r) => `- OUT-${at + 4}: ${sentence(r)}\n`),
  "short items": repeated((at) => `- the order ${at} is kept\n`),
  "nested lists": repeated((at) => `${"  ".repeat(at % 12)}- the order ${at} is kept\n`),
  "long table": repeated(
    (at, r) => `| OUT-${at + 4} | High | ${citation(r)} | ${sentence(r)} |\n`,
    "\n| ID | Severity | Where | Description |\n|---|---|---|---|\n",
  ),
  "many tables": repeated(
    (at) => `\n| Name of the order | State of the order |\n|---|---|\n| order number ${at} | kept in the ledger |\n`,
  ),
  "wide table": (bytes) =>
    ["\n", ...["| name ", "| ---- ", "| cell "].map((cell) => `${fill(bytes / 3, () => cell)}|\n`)].join(""),
  "empty cells": repeated(() => `${"|".repeat(40)}\n`, "\n| Name | State |\n|---|---|\n"),
  quotes: repeated((at, r) => `\n${"> ".repeat(1 + (at % 4))}${sentence(r)}\n`),
  "lazy lines": repeated((at) => `and the order ${at} is kept\n`, "\n> - The ledger is written\n"),
  "setext headings": repeated((at) => `\nThe order ${at} is kept in the ledger of the tenant who paid\n------------\n`),
  "code fences": repeated(
    (at) =>
      `\n\`\`\`ts\nconst order${at} = await ledger.read(tenant, ${at}, { lock: true, retries: 3, cache: false });\n\`\`\`\n`,
  ),
  "long token": oneLine(() => "a.b/c-d_"),
  brackets: oneLine((_, r) => r.pick(["[", "[a](", "![", "(", "<a "])),
  punctuation: oneLine((_, r) => r.pick([":", "(", "：", ",", "→"])),
  backticks: oneLine((at) => `${"`".repeat(1 + (at % 300))} a `),
  "emphasis marks": oneLine((_, r) => r.pick(["*a ", "a_ ", "**a", "~~a "])),
  "many findings": repeated(
    (_, r) => `\n🟡 ${citation(r)} — ${sentence(r)}\nReasoning: ${sentence(r)}\nFix: ${sentence(r)}\n`,
  ),
  "many citations": oneLine((_, r) => `${citation(r)}, `),
  "many labels": repeated(
    (at, r) => `**${r.pick(["Fix", "Why", "Severity", "File", "Verify"])}:** the order ${at} is kept\n`,
  ),
  Chinese: repeated((at, r) => `- OUT-${at + 4}：【严重】${hanzi(r)}，${hanzi(r)}。修复：${hanzi(r)}\n`),
  "id ranges": repeated((at) => `- OUT-1..${at + 2}: \`npm test\` asserts it\n`, "\n## Verification\n\n"),
} satisfies Record<string, Shape>;
