import { cpus, availableParallelism, totalmem, type, arch } from "node:os";
import type { Figure, Figures, Row, Table } from "./types.js";

export type Outcome = { row: Row; runs: number; figures: Figures } | { row: Row };

export const machine = (): string =>
  `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()} ${arch()}, Node ${process.versions.node}`;

const line = (cells: string[]): string => `| ${cells.join(" | ")} |\n`;
const shown = (figure?: Figure): string =>
  figure ? `${Math.round(figure.ms).toLocaleString("en")} ms, ${Math.round(figure.megabytes)} MB` : "";

function verdict({ target }: Row, figures: Figures): string {
  const isMet = target?.isMet(figures);
  return !target ? "" : isMet === undefined ? "needs the peer" : isMet ? "yes" : "**no**";
}

/** A column is there only if some row has a figure for it. */
export function markdownTable({ title, subject }: Table, outcomes: Outcome[]): string {
  const sides = new Set(outcomes.flatMap((outcome) => ("figures" in outcome ? Object.keys(outcome.figures) : [])));
  const others = [...sides].filter((name) => name !== "subject");
  const hasTargets = outcomes.some(({ row }) => row.target);
  const head = [
    "Work",
    "Runs",
    subject,
    ...others.flatMap((name) => [name, "Ratio"]),
    ...(hasTargets ? ["Target", "Met"] : []),
  ];
  const body = outcomes.map((outcome) => {
    const { row } = outcome;
    if (!("figures" in outcome)) return head.map((_, at) => [row.name, "", "**failed**"][at] ?? "");
    const { figures, runs } = outcome;
    const compared = others.flatMap((name) => {
      const other = figures[name];
      return [shown(other), other ? `${(figures.subject.ms / other.ms).toFixed(2)}×` : ""];
    });
    const judged = hasTargets ? [row.target?.text ?? "", verdict(row, figures)] : [];
    return [row.name, String(runs), shown(figures.subject), ...compared, ...judged];
  });
  return `## ${title}\n\n${[head, head.map(() => "---"), ...body].map(line).join("")}`;
}
