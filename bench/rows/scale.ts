import { stringify } from "yaml";
import { REVIEW_FAULT, reviewWith } from "../inputs/documents.js";
import { addingPatch, chainFlow, changedFiles } from "../inputs/gates.js";
import { times } from "../inputs/random.js";
import { citedFiles, inFolder, reviews } from "../inputs/reviews.js";
import { markdownlint } from "../peers.js";
import { cli, reads, reports } from "../steps.js";
import type { Row, Settings, Side, Table } from "../types.js";
import { commitAll, writeFiles } from "../workspace.js";
import { atMost, under } from "./targets.js";

const batch = (settings: Settings): Row => ({
  name: "`verify` on 1,000 reviews",
  target: atMost(0.5, "markdownlint-cli2", 300),
  prepare(folder) {
    const texts = reviews(1000, settings.reviews);
    writeFiles(folder, { ...citedFiles(texts), ...inFolder("batch", texts) });
    return {
      subject: cli(["verify", "batch"], reads(1000)),
      "markdownlint-cli2": markdownlint(settings.markdownlint, "batch/*.md", 1000),
    };
  },
});

const largeTree: Row = {
  name: "citations in a tree of 100,000 files",
  target: under(1, "small tree"),
  prepare(folder) {
    // A bare name and a missing file each need the index of the whole tree.
    const review = reviewWith("\n🟡 unit7.ts:1 — The total is rounded twice");
    const tree = (base: string, count: number): Side => {
      const paths = times(count, (at) => `${base}/p${Math.floor(at / 1000)}/d${Math.floor(at / 20)}/unit${at}.ts`);
      writeFiles(folder, Object.fromEntries(paths.map((path, at) => [path, at === 7 ? "export {};\n" : ""])));
      return cli(["verify", "review.md", "--base", base], reports(REVIEW_FAULT));
    };
    writeFiles(folder, { "review.md": review });
    return { subject: tree("large", 100_000), "small tree": tree("small", 100) };
  },
};

const change = (source: "git" | "a patch"): Row => ({
  name: `\`changes\` on 10,000 files, from ${source}`,
  target: under(2),
  prepare(folder) {
    const files = changedFiles(10_000);
    commitAll(folder);
    writeFiles(folder, source === "git" ? files : { "change.patch": addingPatch(files) });
    const args = ["changes", "--allow", "src", ...(source === "git" ? [] : ["--patch", "change.patch"])];
    return { subject: cli(args, (result) => result.pass && result.files?.length === 10_000) };
  },
});

const flow = (path: string, write: (data: object) => string): Row => ({
  name: `\`flow\` on 5,000 nodes, in ${path}`,
  target: under(2),
  prepare(folder) {
    writeFiles(folder, { [path]: write(chainFlow(5000)) });
    const passage = ["--from", "step-0", "--to", "step-4999", "--through", "step-2501"];
    return { subject: cli(["flow", path, ...passage], ({ pass }) => pass) };
  },
});

export const scale = (settings: Settings): Table => ({
  title: "Scale",
  subject: "opc-lint",
  rows: [
    batch(settings),
    largeTree,
    change("git"),
    change("a patch"),
    flow("flow.yaml", stringify),
    flow("flow.json", (data) => JSON.stringify(data, null, 2)),
  ],
});
