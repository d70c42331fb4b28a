import { details } from "../engine/result.js";
import type { Message, Result } from "../generated/result.js";
import { json } from "./json.js";

/** In SARIF text, square brackets would make a link. */
const plain = (text: string): { text: string } => ({ text: text.replace(/[[\]\\]/g, "\\$&") });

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

export function sarif(result: Result): string {
  const messages = withVerdict(result);
  const ids = [...new Set(messages.map(({ ruleId }) => ruleId))].sort();
  const rules = ids.map((id) => {
    const {
      description = id === "verdict" ? "The round of reviews does not pass." : id,
      reason = description,
      hint = description,
    } = details.get(result)?.rules.get(id)?.meta ?? {};
    return {
      id,
      shortDescription: { text: description.slice(0, 1024) },
      fullDescription: { text: reason.slice(0, 1024) },
      help: { text: hint },
    };
  });
  // GitHub demands a location, so a message about no one file goes to the first of the run.
  const anyPath = result.documents[0]?.path ?? result.files?.[0] ?? ".";
  const results = messages.map(({ ruleId, severity, message, hint, path, line, column, endLine, endColumn }) => ({
    ruleId,
    ruleIndex: ids.indexOf(ruleId),
    level: severity,
    message: plain(hint ? `${message}\n${hint}` : message),
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: uriOf(path ?? anyPath) },
          region: { startLine: line ?? 1, startColumn: column ?? 1, endLine: endLine ?? 1, endColumn: endColumn ?? 1 },
        },
      },
    ],
  }));
  return json({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "opc-lint", rules } }, columnKind: "utf16CodeUnits", results }],
  });
}
