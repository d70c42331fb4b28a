import { agent } from "./agent.js";
import { github } from "./github.js";
import { json } from "./json.js";
import { mermaid } from "./mermaid.js";
import { sarif } from "./sarif.js";
import type { FormatName, Formatter } from "./types.js";

/** Every format but `text`, whose tables of character widths the command line loads only on demand. */
export const plainFormats: Record<Exclude<FormatName, "text">, Formatter> = { json, agent, github, sarif, mermaid };
