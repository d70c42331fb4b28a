import type { Result } from "../generated/result.js";

export const FORMATS = ["text", "json", "agent", "github", "sarif", "mermaid"] as const;
export type FormatName = (typeof FORMATS)[number];

export interface FormatOptions {
  /** For `text`. */
  color?: boolean;
  /** For `text`, in columns; by default 100. */
  width?: number;
  /** For `github` and `sarif`: gives a message's path from the root of the repository. By default it is kept. */
  repositoryPath?: (path: string) => string;
}

export type Formatter = (result: Result, options: FormatOptions) => string;
