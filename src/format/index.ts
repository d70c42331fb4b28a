import { LintError } from "../errors.js";
import type { Result } from "../generated/result.js";
import { plainFormats } from "./plain.js";
import { text } from "./text.js";
import { FORMATS, type FormatName, type FormatOptions } from "./types.js";

/** A result as the command line prints it. Source lines and the picture of a flow need the very object that `Linter` returned. */
export function format(result: Result, name: FormatName = "text", options: FormatOptions = {}): string {
  if (!FORMATS.includes(name)) throw new LintError("usage", `the format must be one of ${FORMATS.join(", ")}`);
  return (name === "text" ? text : plainFormats[name])(result, options);
}
