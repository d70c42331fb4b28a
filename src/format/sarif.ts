import { details } from "../engine/result.js";
import type { Message, Result } from "../generated/result.js";
import { version } from "../generated/version.js";
import { memoize } from "../text/collections.js";
import { shorten } from "../text/wording.js";
import { lineHashes } from "./fingerprint.js";
import { json } from "./json.js";
import { sourcesOf } from "./sources.js";
import type { FormatOptions } from "./types.js";

/** In SARIF text, square brackets would make a link, and braces a placeholder. */
const plain = (text: string): { text: string } => ({ text: text.replace(/[[\]\\]/g, "\\$&").replace(/[{}]/g, "$&$&") });

/** GitHub takes 1,024 characters, and escaping may double a text. */
const brief = (text: string): { text: string } => plain(shorten(text, 512));

const uriOf = (path: string): string =>
  path
    .split("/")
    .map((segment) => encodeURIComponent(Buffer.from(segment).toString()))
    .join("/");

/** A round can fail on its findings alone, so its verdict is a result too. */
function withVerdict({ messages, verdict, reason, pass }: Result): Message[] {
  const place = { path: null, line: null, column: null, endLine: null, endColumn: null };
  return verdict && !pass
    ? [...messages, { ruleId: "verdict", severity: "error", message: `${verdict}: ${reason}`, hint: "", ...place }]
    : messages;
}

export function sarif(result: Result, { repositoryPath = String }: FormatOptions): string {
  const messages = withVerdict(result);
  const ids = [...new Set(messages.map(({ ruleId }) => ruleId))].sort();
  const rules = ids.map((id) => {
    const { description, reason, hint } = details.get(result)?.rules.get(id)?.meta ?? {};
    // GitHub refuses an empty text.
    const summary = description || (id === "verdict" ? "The round of reviews does not pass." : id);
    return {
      id,
      shortDescription: brief(summary),
      fullDescription: brief(reason || summary),
      help: plain(hint || summary),
    };
  });
  // GitHub demands a location, so a message about no one file goes to the first of the run.
  const anyPath = result.documents[0]?.path ?? result.files?.[0] ?? ".";
  const sourceOf = sourcesOf(result);
  const hashesOf = memoize((path: string) => {
    const source = sourceOf(path);
    return source ? lineHashes(source) : [];
  });
  const fingerprints = (path: string, line: number): object | undefined => {
    const primaryLocationLineHash = hashesOf(path)[line - 1];
    return primaryLocationLineHash ? { primaryLocationLineHash } : undefined;
  };
  const results = messages.map(({ ruleId, severity, message, hint, path, line, column, endLine, endColumn }) => ({
    ruleId,
    ruleIndex: ids.indexOf(ruleId),
    level: severity,
    message: plain(hint ? `${message}\n${hint}` : message || ruleId),
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: uriOf(repositoryPath(path ?? anyPath)) },
          region: { startLine: line ?? 1, startColumn: column ?? 1, endLine: endLine ?? 1, endColumn: endColumn ?? 1 },
        },
      },
    ],
    partialFingerprints: fingerprints(path ?? anyPath, line ?? 1),
  }));
  return json({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "opc-lint", version, rules } }, columnKind: "utf16CodeUnits", results }],
  });
}
