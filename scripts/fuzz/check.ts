import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { format, LintError, type Input, type Message, type Result } from "opc-lint";
import { FORMATS } from "../../src/format/types.js";
import type { Call } from "./readers.js";

export interface Fault {
  /** The same for failures that seem to have one cause. */
  kind: string;
  detail: string;
  /** Whether each further try would take seconds. */
  isCostly?: boolean;
}

const SLOW_MS = 3000;

const schema = readFileSync(new URL("../../schemas/result.schema.json", import.meta.url), "utf8");
const fitsSchema = new Ajv({ strict: false }).compile(JSON.parse(schema));

function thrown(doing: string, error: unknown): Fault {
  const detail = (error instanceof Error && error.stack) || String(error);
  // A stack overflows at any of its frames, so the one that recurs names the cause.
  const frames: string[] = detail.match(/(?<=^ +)at .*/gm) ?? [];
  const recurring = frames.filter((frame, at) => frames.indexOf(frame) < at).sort();
  const frame = (detail.includes("call stack size") && recurring[0]) || frames[0];
  return { kind: `${doing} throws ${frame}`, detail };
}

type Range = Partial<Pick<Message, "line" | "column" | "endLine" | "endColumn">>;

/** The lines are counted here afresh, since the product's own count is under test. */
function rangeCheck({ text }: Input): (range: Range) => boolean {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const has = (line: number, column: number): boolean => column >= 1 && column <= (lines[line - 1]?.length ?? -1) + 1;
  return (range) => {
    const [line, column] = [range.line ?? 0, range.column ?? 1];
    const [endLine, endColumn] = [range.endLine ?? line, range.endColumn ?? column];
    return has(line, column) && has(endLine, endColumn) && (endLine - line || endColumn - column) >= 0;
  };
}

function misplaced({ messages, documents }: Result, inputs: Input[]): Fault | undefined {
  const checks = new Map<string | null, (range: Range) => boolean>(
    inputs.map((input) => [input.path, rangeCheck(input)]),
  );
  const items = documents.flatMap((document) =>
    (document.kind === "criteria" ? document.outcomes : document.findings).map(({ line }) => ({
      ruleId: document.kind,
      path: document.path,
      line,
    })),
  );
  const stray = [...messages, ...items].find((one) => checks.get(one.path)?.(one) === false);
  return stray && { kind: `a position of ${stray.ruleId} is outside the file`, detail: JSON.stringify(stray) };
}

function wrongAnswer({ run, inputs }: Call): Fault | undefined {
  let result: Result;
  try {
    result = run();
  } catch (error) {
    return error instanceof LintError && error.code !== "internal" ? undefined : thrown("the call", error);
  }
  for (const name of FORMATS.filter((one) => one !== "mermaid" || result.command === "flow")) {
    try {
      format(result, name);
    } catch (error) {
      return thrown(`the ${name} format`, error);
    }
  }
  if (fitsSchema(JSON.parse(format(result, "json")))) return misplaced(result, inputs);
  const where = fitsSchema.errors?.at(-1)?.instancePath.replace(/\d+/g, "*");
  return { kind: `the result does not fit the schema at ${where}`, detail: JSON.stringify(fitsSchema.errors) };
}

export function faultOf(calls: Record<string, Call>): Fault | undefined {
  for (const [name, call] of Object.entries(calls)) {
    // Processor time, so that a busy machine makes no input look slow.
    const start = process.cpuUsage();
    const fault = wrongAnswer(call);
    const ms = Math.round(process.cpuUsage(start).user / 1000);
    if (fault) return { ...fault, detail: `${name}: ${fault.detail}` };
    if (ms > SLOW_MS) return { kind: "slow", detail: `${name}: ${ms} ms with all formats`, isCostly: true };
  }
  return undefined;
}
