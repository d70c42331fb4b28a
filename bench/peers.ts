import { join } from "node:path";
import { printing } from "./steps.js";
import type { Side } from "./types.js";

/** Where OPC's `synthesize` looks for the reviews of the node `review`. */
export const ROUND_FOLDER = "nodes/review/run_1";

const harness = (checkout: string): string => join(checkout, "bin/opc-harness.mjs");

export const opcCriteria = (checkout: string | undefined, path: string): Side | undefined =>
  checkout ? [printing([harness(checkout), "criteria-lint", path], '"checksRun"', 1)] : undefined;

export const opcRound = (checkout: string | undefined, paths: string[]): Side | undefined =>
  checkout
    ? [
        ...paths.map((path) => printing([harness(checkout), "verify", path, "--base", "."], '"evidence_complete"')),
        printing([harness(checkout), "synthesize", ".", "--node", "review", "--base", "."], '"findingsCount"'),
      ]
    : undefined;

export const markdownlint = (bin: string | undefined, glob: string, count: number): Side | undefined =>
  bin ? [{ ...printing([bin, glob], `Linting: ${count} file`), statuses: [0, 1] }] : undefined;
