import { join } from "node:path";
import type { Result } from "../src/index.js";
import type { Side, Step } from "./types.js";

export const inProject = (path: string): string => join(import.meta.dirname, "..", path);
export const driver = (name: string): string => inProject(`bench/drivers/${name}`);
export const CLI = inProject("dist/opc-lint.cjs");

export type Expectation = (result: Result) => boolean;

export const BARE: Side = [{ args: ["-e", "0"], statuses: [0], isRight: (stdout) => stdout === "" }];

export const printing = (args: string[], text: string, status = 0): Step => ({
  args,
  statuses: [status],
  isRight: (stdout) => stdout.includes(text),
});

export const giving = (args: string[], isExpected: Expectation): Step => ({
  args,
  statuses: [0, 1],
  isRight: (stdout) => isExpected(JSON.parse(stdout) as Result),
});

export const cli = (args: string[], isExpected: Expectation): Side => [giving([CLI, ...args], isExpected)];

export const hook = (path: string, ruleId: string): Side => [
  {
    ...printing([CLI, "hook"], ruleId),
    input: JSON.stringify({ hook_event_name: "PostToolUse", tool_name: "Write", tool_input: { file_path: path } }),
  },
];

export const reports =
  (ruleId: string): Expectation =>
  ({ messages }) =>
    messages.some((message) => message.ruleId === ruleId);

export const reads =
  (count: number): Expectation =>
  ({ documents }) =>
    documents.length === count;
