import { LintError } from "../errors.js";
import type { Result } from "../generated/result.js";
import { agent } from "./agent.js";
import { github } from "./github.js";
import { json } from "./json.js";
import { mermaid } from "./mermaid.js";
import { sarif } from "./sarif.js";
import { text } from "./text.js";
import { FORMATS, type FormatName, type FormatOptions, type Formatter } from "./types.js";

const formatters: Record<FormatName, Formatter> = { text, json, agent, github, sarif, mermaid };

/** A result as the command line prints it. Source lines and the picture of a flow need the very object that `Linter` returned. */
export function format(result: Result, name: FormatName = "text", options: FormatOptions = {}): string {
  if (!FORMATS.includes(name)) throw new LintError("usage", `the format must be one of ${FORMATS.join(", ")}`);
  return formatters[name](result, options);
}
