import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CRITERIA_FAULT, criteriaWith, REVIEW_FAULT, reviewWith } from "../inputs/documents.js";
import { addingPatch, chainFlow, changedFiles, junitReport } from "../inputs/gates.js";
import { citedFiles, inFolder, reviews } from "../inputs/reviews.js";
import { SHAPES } from "../inputs/shapes.js";
import { BARE, CLI, cli, driver, giving, hook, inProject, printing, reads, reports } from "../steps.js";
import type { Row, Side, Table } from "../types.js";
import { writeFiles } from "../workspace.js";

interface Size {
  bytes: number;
  reviews: number;
  items: number;
}

const SIZES: Size[] = [
  { bytes: 1000, reviews: 2, items: 10 },
  { bytes: 100_000, reviews: 50, items: 1000 },
];

const row = (name: string, subject: Side, files: () => Record<string, string> = () => ({})): Row => ({
  name,
  prepare(folder) {
    writeFiles(folder, files());
    return { subject, "bare node": BARE };
  },
});

function onCriteria({ bytes }: Size): Row[] {
  const eslint = [inProject("node_modules/eslint/bin/eslint.js"), "--config", driver("eslint-criteria.js")];
  return Object.entries({
    CLI: cli(["criteria.md"], reports(CRITERIA_FAULT)),
    "CLI, as text": [printing([CLI, "criteria.md", "--format", "text"], CRITERIA_FAULT, 1)],
    library: [giving([driver("library.js"), "criteria", "criteria.md"], reports(CRITERIA_FAULT))],
    hook: hook("criteria.md", CRITERIA_FAULT),
    ESLint: [printing([...eslint, "criteria.md"], CRITERIA_FAULT, 1)],
    remark: [printing([driver("remark.js"), "criteria.md"], CRITERIA_FAULT)],
  }).map(([name, side]) =>
    row(`criteria of ${bytes / 1000} KB: ${name}`, side, () => ({
      "criteria.md": criteriaWith(SHAPES["long list"](bytes)),
    })),
  );
}

function onReview({ bytes }: Size): Row[] {
  return Object.entries({
    CLI: cli(["verify", "review.md"], reports(REVIEW_FAULT)),
    library: [giving([driver("library.js"), "verify", "review.md"], reports(REVIEW_FAULT))],
    hook: hook("review.md", REVIEW_FAULT),
  }).map(([name, side]) =>
    row(`a review of ${bytes / 1000} KB: ${name}`, side, () => {
      const body = SHAPES["many findings"](bytes);
      return { ...citedFiles([body]), "review.md": reviewWith(body) };
    }),
  );
}

function onRounds({ reviews: count }: Size): Row[] {
  const files = (): Record<string, string> => {
    const texts = reviews(count * 1.5);
    return {
      ...citedFiles(texts),
      ...inFolder("before", texts.slice(0, count)),
      ...inFolder("after", texts.slice(-count)),
    };
  };
  return [
    row(`\`report\` on ${count} reviews`, cli(["report", "after"], reads(count)), files),
    row(`\`diff\` of two rounds of ${count}`, cli(["diff", "before", "after"], reads(count * 2)), files),
  ];
}

function onGates({ items }: Size): Row[] {
  const count = items.toLocaleString("en");
  const changes = ["changes", "--patch", "change.patch", "--junit", "junit.xml"];
  return [
    row(
      `\`changes\` on ${count} files, with JUnit`,
      cli(changes, ({ pass }) => pass),
      () => ({ "change.patch": addingPatch(changedFiles(items)), "junit.xml": junitReport(items * 10) }),
    ),
    row(
      `\`flow --next\` on ${count} nodes`,
      cli(["flow", "flow.json", "--next", "PASS"], ({ target }) => target === "step-1"),
      () => ({ "flow.json": JSON.stringify(chainFlow(items)) }),
    ),
  ];
}

const init = {
  ...printing([CLI, "init"], "criteria.md"),
  // `init` never writes over a file, so a second run would do less.
  reset(folder: string): void {
    for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
  },
};

export const interfaces: Table = {
  title: "Commands and interfaces",
  subject: "opc-lint",
  rows: [
    ...[onCriteria, onReview, onRounds, onGates].flatMap((rows) => SIZES.flatMap(rows)),
    row("`prompt`", [printing([CLI, "prompt", "review"], REVIEW_FAULT)]),
    row("`rules`", [printing([CLI, "rules"], CRITERIA_FAULT)]),
    row("`explain`", [printing([CLI, "explain", CRITERIA_FAULT], CRITERIA_FAULT)]),
    row("`init`", [init]),
  ],
};
