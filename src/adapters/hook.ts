import { resolve } from "node:path";
import { configMatcher, kindMatcher } from "../config/edit.js";
import { CRITERIA_FILES, REVIEW_FILES } from "../config/names.js";
import { Linter, type LinterConfig } from "../engine/linter.js";
import { LintError, messageOf } from "../errors.js";
import { agent } from "../format/agent.js";
import type { Result } from "../generated/result.js";
import { inert } from "../text/escape.js";
import { shorten } from "../text/wording.js";
import { readOne } from "../workspace/paths.js";

/** The fields that Claude Code and Codex send, as far as the hook reads them. */
export interface HookEvent {
  hook_event_name: string;
  cwd?: string;
  tool_name?: string;
  tool_input?: { file_path?: unknown; command?: unknown; message?: unknown } | null;
  last_assistant_message?: string | null;
  stop_hook_active?: boolean;
}

/** Codex refuses any other key. */
export type HookAnswer = { decision: "block"; reason: string } | { systemMessage: string };

export interface HookSetup {
  /** A broken config blocks only where there is something to lint, and holds up no other write. */
  config: LinterConfig | LintError;
  base: string | undefined;
  maxWarnings: number | undefined;
  /** Whether to verify a reviewer's own last message. */
  review: boolean;
}

const LONGEST_REASON = 7800;

export function parseEvent(text: string): HookEvent {
  let event: Partial<HookEvent> | null;
  try {
    event = JSON.parse(text) as typeof event;
  } catch (error) {
    throw new LintError("unreadable", `the hook event is not JSON: ${messageOf(error)}`);
  }
  if (typeof event?.hook_event_name !== "string")
    throw new LintError("unreadable", 'the hook event has no "hook_event_name"');
  return event as HookEvent;
}

/** Claude Code names the file; Codex sends a patch, in which a file that is moved is written at its new path. */
function writtenFiles({ hook_event_name: name, tool_name: tool, tool_input: input }: HookEvent): string[] {
  if (name !== "PostToolUse" || tool === "Read") return [];
  if (typeof input?.file_path === "string") return [input.file_path];
  const patch = tool === "apply_patch" ? [input?.command].flat().join("\n") : "";
  return Array.from(
    patch.matchAll(/^\*\*\* (?:Add|Update) File: (.+)(?:\r?\n\*\*\* Move to: (.+))?/gm),
    ([, path = "", moved]) => (moved ?? path).trim(),
  );
}

function reviewMessage({
  hook_event_name: name,
  tool_name: tool,
  tool_input: input,
  last_assistant_message: last,
}: HookEvent): string | undefined {
  if (tool === "SubagentHandback") return typeof input?.message === "string" ? input.message : "";
  return name === "SubagentStop" || name === "Stop" ? (last ?? "") : undefined;
}

/** What is wrong, in the words that go to the agent. */
function faultsOf(lint: () => Result | undefined, advice: string): string[] {
  try {
    const result = lint();
    return !result || result.pass ? [] : [`${advice}\n${agent(result)}`];
  } catch (error) {
    return [`opc-lint could not check this: ${inert(messageOf(error))}\n`];
  }
}

function linterOf({ config }: HookSetup): Linter {
  if (config instanceof LintError) throw config;
  return new Linter(config);
}

function lintFile(path: string, setup: HookSetup): Result | undefined {
  const { base, maxWarnings } = setup;
  const isMarkdown = /\.md$/i.test(path);
  const config = setup.config instanceof LintError ? {} : setup.config;
  const isCriteria =
    (isMarkdown || config.criteria) &&
    kindMatcher(config, config.criteria, CRITERIA_FILES)(path) &&
    !configMatcher(config, config.ignores ?? [])(path);
  const isReview =
    !isCriteria && (isMarkdown || config.reviews) && kindMatcher(config, config.reviews, REVIEW_FILES)(path);
  if (!isCriteria && !isReview) return undefined;
  return linterOf(setup)[isCriteria ? "criteria" : "verify"]([readOne(path)], { base, maxWarnings });
}

/** Undefined lets the agent go on. Relative paths in the event are taken from the current folder. */
export function answerEvent(event: HookEvent, setup: HookSetup): HookAnswer | undefined {
  const { base, maxWarnings } = setup;
  const text = setup.review ? reviewMessage(event) : undefined;
  const faults =
    text === undefined
      ? [...new Set(writtenFiles(event).map((path) => resolve(path)))].flatMap((path) =>
          faultsOf(() => lintFile(path, setup), "opc-lint refuses the file that you wrote. Mend it:"),
        )
      : faultsOf(
          () => linterOf(setup).verify([{ path: "review.md", text }], { base, maxWarnings }),
          "opc-lint refuses your review. Mend it, and send the whole review again:",
        );
  if (faults.length === 0) return undefined;
  const reason = shorten(faults.join("\n"), LONGEST_REASON);
  return event.stop_hook_active === true
    ? { systemMessage: `opc-lint has sent this back once and does not block again, but it still fails.\n${reason}` }
    : { decision: "block", reason };
}
