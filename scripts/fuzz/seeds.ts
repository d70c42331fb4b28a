import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Linter } from "opc-lint";
import { globSync } from "tinyglobby";
import type { ReaderName } from "./readers.js";
import { SAMPLES } from "./samples.js";

const FIXTURES: Record<ReaderName, string> = {
  criteria: "**/{*criteria*.md,spec.md,requirements.md,criteria/**/*.md}",
  review: "**/{eval*.md,reviews/**/*.md}",
  patch: "**/*.{patch,diff}",
  imports: "**/*.{js,ts,py}",
  junit: "**/*.xml",
  flow: "**/{*flow*.{yaml,json},flows/*}",
  state: "**/*state*.json",
  config: "**/{opc-lint.config.*,.opc-lintrc*}",
};

const textsIn = (cwd: string, glob: string): string[] =>
  globSync(glob, { cwd, dot: true, absolute: true })
    .sort()
    .map((file) => readFileSync(file, "utf8"));

function examplesFor(reader: ReaderName): string[] {
  const readerOf = { criteria: "criteria", review: "review", round: "review", changes: "patch", flow: "flow" };
  return new Linter().rules().flatMap(({ kind, examples: { valid, invalid } }) =>
    [...valid, ...invalid].flatMap((example) => {
      const { text, run } = typeof example === "string" ? { text: example, run: undefined } : example;
      if (kind && readerOf[kind] === reader) return text;
      // JUnit reports and states are options of a call, named as their readers are.
      return [run?.[reader] ?? []]
        .flat()
        .map((input) => (typeof input === "string" ? input : (input as { text: string }).text));
    }),
  );
}

export function seedsFor(reader: ReaderName, folder: string | undefined): string[] {
  const given = folder === undefined ? [] : textsIn(folder, "**");
  if (folder !== undefined && given.length === 0) throw new Error(`${folder} holds no file`);
  const fixtures = textsIn(join(import.meta.dirname, "../../fixtures"), FIXTURES[reader]);
  return [...new Set([...SAMPLES[reader], ...examplesFor(reader), ...fixtures, ...given])];
}
