import type { Source } from "../text/source.js";
import type { FlowFile } from "./types.js";

const SLIPS: [sign: RegExp, cause: string][] = [
  [/^\s*$/, "the file is empty."],
  [/^```/m, "it stands in a Markdown code fence. Remove the fence."],
  [/^[ \t]*\/[/*]/m, "it has a JavaScript comment. Remove it, or start it with #."],
  [/(?<=^[ -]{0,80}|:)[\u00A0\u3000]/m, "it has a no-break or full-width space. Type a plain space."],
];

/** Why a file that is no flow is none, where the parser would name only the symptom. */
export function typingSlip(source: Source): FlowFile["faults"][number] | undefined {
  const [sign, message] = SLIPS.find(([pattern]) => pattern.test(source.text)) ?? [];
  return sign && message ? { span: source.line(source.pointAt(source.text.search(sign)).line), message } : undefined;
}
