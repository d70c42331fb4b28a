import { CRITERIA_FAULT, criteriaWith } from "../inputs/documents.js";
import { citedFiles, inFolder, reviews } from "../inputs/reviews.js";
import { opcCriteria, opcRound, ROUND_FOLDER } from "../peers.js";
import { BARE, cli, hook, reads, reports } from "../steps.js";
import type { Row, Settings, Side, Table } from "../types.js";
import { commitAll, writeFiles } from "../workspace.js";
import { atMost } from "./targets.js";

export function startUp({ opc, reviews: source }: Settings): Table {
  const onCriteria = (name: string, subject: Side): Row => ({
    name,
    target: atMost(2, "bare node"),
    prepare(folder) {
      writeFiles(folder, { "criteria.md": criteriaWith() });
      return { subject, "bare node": BARE, OPC: opcCriteria(opc, "criteria.md") };
    },
  });
  const round: Row = {
    name: "`report` on five reviews, citations checked",
    target: atMost(6, "bare node"),
    prepare(folder) {
      const texts = reviews(5, source);
      const files = inFolder(ROUND_FOLDER, texts);
      writeFiles(folder, { ...citedFiles(texts), ...files });
      // OPC asks git for the change.
      commitAll(folder);
      return {
        subject: cli(["report", ROUND_FOLDER], reads(5)),
        "bare node": BARE,
        OPC: opcRound(opc, Object.keys(files)),
      };
    },
  };
  return {
    title: "One gate",
    subject: "opc-lint",
    rows: [
      onCriteria("one criteria file", cli(["criteria.md"], reports(CRITERIA_FAULT))),
      onCriteria("one `hook` call", hook("criteria.md", CRITERIA_FAULT)),
      round,
    ],
  };
}
