import { LintError, messageOf } from "../errors.js";
import { expandHome, MAX_DATA_BYTES, readText } from "../workspace/files.js";

/** The fields that Claude Code and Codex send, as far as the hook reads them. */
export interface HookEvent {
  hook_event_name: string;
  cwd?: string;
  tool_name?: string;
  tool_input?: { file_path?: unknown; command?: unknown; message?: unknown } | null;
  last_assistant_message?: unknown;
  agent_transcript_path?: unknown;
  stop_hook_active?: boolean;
}

interface TranscriptLine {
  message?: { content?: { type?: string; name?: string; input?: { message?: unknown } }[] };
}

/** The tool through which a Claude Code subagent may deliver its report. */
const HANDBACK = "SubagentHandback";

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

/** The files that a Codex patch leaves written. One that is moved is written at its new path. */
function patchedFiles(patch: string): string[] {
  const written = new Set<string>();
  let updated: string | undefined;
  for (const line of patch.split("\n")) {
    // Codex takes a header with space before it, except within an update, where that is a line of context.
    const header = updated === undefined ? line.trim() : line.trimEnd();
    const [, verb, path] = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)/.exec(header) ?? [];
    if (path === undefined) continue;
    if (verb === "Move to") written.delete(updated ?? "");
    else updated = verb === "Update File" ? path : undefined;
    if (verb === "Delete File") written.delete(path);
    else written.add(path);
  }
  return [...written];
}

/** Claude Code names the file; Codex sends a patch. */
export function writtenFiles({ hook_event_name: name, tool_name: tool, tool_input: input }: HookEvent): string[] {
  if (name !== "PostToolUse" || tool === "Read") return [];
  if (typeof input?.file_path === "string") return [input.file_path];
  return tool === "apply_patch" ? patchedFiles([input?.command].flat().join("\n")) : [];
}

/** The transcript is no contract and may be half written, so whatever cannot be read gives nothing. */
function orNothing<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function lastHandback(transcript: unknown): unknown {
  if (typeof transcript !== "string") return undefined;
  // Claude Code's reference shows this path with a `~`.
  const path = expandHome(transcript);
  return orNothing(() => readText(path, "the transcript", MAX_DATA_BYTES).split("\n"))
    .filter((line) => line.includes(HANDBACK))
    .flatMap((line) => orNothing(() => (JSON.parse(line) as TranscriptLine).message?.content ?? []))
    .findLast((block) => block?.type === "tool_use" && block.name === HANDBACK)?.input?.message;
}

/** The review that an event delivers. Undefined for an event that delivers none. */
export function deliveredReview(event: HookEvent): string | undefined {
  const textOf = (message: unknown): string => (typeof message === "string" ? message : "");
  if (event.tool_name === HANDBACK) return textOf(event.tool_input?.message);
  if (!["SubagentStop", "Stop"].includes(event.hook_event_name)) return undefined;
  // After a hand-back, the last message holds only closing words.
  return textOf(lastHandback(event.agent_transcript_path) ?? event.last_assistant_message);
}
