import type { Result } from "../generated/result.js";

export const FORMATS = ["text", "json", "agent", "github", "sarif", "mermaid"] as const;
export type FormatName = (typeof FORMATS)[number];

/** For the `text` format. */
export interface FormatOptions {
  color?: boolean;
  /** In columns; by default 100. */
  width?: number;
}

export type Formatter = (result: Result, options: FormatOptions) => string;
