import { resolve } from "node:path";
import type { LinterConfig } from "../engine/linter.js";
import { LintError, messageOf } from "../errors.js";
import { agent } from "../format/agent.js";
import type { Result } from "../generated/result.js";
import { inert } from "../text/escape.js";
import type { Input } from "../text/source.js";
import { shorten } from "../text/wording.js";
import { readOne } from "../workspace/paths.js";
import { documentKind, lintAs, type DocumentKind } from "./documents.js";
import { deliveredReview, writtenFiles, type HookEvent } from "./hook-event.js";

interface Denial {
  hookEventName: "PreToolUse";
  permissionDecision: "deny";
  permissionDecisionReason: string;
}

/** Codex refuses any other key. */
export type HookAnswer = { decision: "block"; reason: string; hookSpecificOutput?: Denial } | { systemMessage: string };

export interface HookSetup {
  /** A broken config blocks only where there is something to lint, and holds up no other write. */
  config: LinterConfig | LintError;
  base: string | undefined;
  maxWarnings: number | undefined;
  /** Whether to verify a reviewer's own last message. */
  review: boolean;
}

const LONGEST_REASON = 7800;

/** What is wrong, in the words that go to the agent. */
function faultsOf(check: () => Result | undefined, advice: string): string[] {
  try {
    const result = check();
    return !result || result.pass ? [] : [`${advice}\n${agent(result)}`];
  } catch (error) {
    return [`opc-lint could not check this: ${inert(messageOf(error))}\n`];
  }
}

function lint(kind: DocumentKind, input: Input, { config, base, maxWarnings }: HookSetup): Result {
  if (config instanceof LintError) throw config;
  return lintAs(kind, input, config, { base, maxWarnings });
}

function lintFile(path: string, setup: HookSetup): Result | undefined {
  const kind = documentKind(path, setup.config instanceof LintError ? {} : setup.config);
  return kind && lint(kind, readOne(path), setup);
}

/** Undefined lets the agent go on. Relative paths in the event are taken from the current folder. */
export function answerEvent(event: HookEvent, setup: HookSetup): HookAnswer | undefined {
  const text = setup.review ? deliveredReview(event) : undefined;
  const faults =
    text === undefined
      ? [...new Set(writtenFiles(event).map((path) => resolve(path)))].flatMap((path) =>
          // Codex shows this instead of the tool's result, so it must say that the write took place.
          faultsOf(() => lintFile(path, setup), "The file was written, but opc-lint refuses it. Mend it:"),
        )
      : faultsOf(
          () => lint("review", { path: "review.md", text }, setup),
          "opc-lint refuses your review. Mend it, and send the whole review again:",
        );
  if (faults.length === 0) return undefined;
  const reason = shorten(faults.join("\n"), LONGEST_REASON);
  if (event.stop_hook_active === true)
    return {
      systemMessage: `opc-lint has sent this back once and does not block again, but it still fails.\n${reason}`,
    };
  if (event.hook_event_name !== "PreToolUse") return { decision: "block", reason };
  // Before a tool runs, Claude Code reads its decision from here.
  const denial: Denial = { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason };
  return { decision: "block", reason, hookSpecificOutput: denial };
}
