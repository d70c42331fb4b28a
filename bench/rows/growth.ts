import { CRITERIA_FAULT, criteriaWith, REVIEW_FAULT, reviewWith } from "../inputs/documents.js";
import { citedFiles } from "../inputs/reviews.js";
import { SHAPES } from "../inputs/shapes.js";
import { cli, reports } from "../steps.js";
import type { Table } from "../types.js";
import { writeFiles } from "../workspace.js";
import { atMost } from "./targets.js";

const COMMANDS = [
  ["criteria", criteriaWith, CRITERIA_FAULT],
  ["verify", reviewWith, REVIEW_FAULT],
] as const;

export const growth: Table = {
  title: "Ten times the input",
  subject: "400 KB",
  rows: COMMANDS.flatMap(([command, frame, fault]) =>
    Object.entries(SHAPES).map(([name, shape]) => ({
      name: `\`${command}\`: ${name}`,
      target: atMost(12, "40 KB", 400),
      prepare(folder: string) {
        const [small, large] = [frame(shape(40_000)), frame(shape(400_000))];
        writeFiles(folder, { ...citedFiles([shape(400_000)]), "small.md": small, "large.md": large });
        return {
          subject: cli([command, "large.md"], reports(fault)),
          "40 KB": cli([command, "small.md"], reports(fault)),
        };
      },
    })),
  ),
};
