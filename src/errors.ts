export type ErrorCode =
  "usage" | "config" | "not-found" | "unreadable" | "encoding" | "too-large" | "too-deep" | "git" | "internal";

/** A run that could not be made: what the command line reports with exit status 2. */
export class LintError extends Error {
  override readonly name = "LintError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const toLintError = (error: unknown): LintError =>
  error instanceof LintError ? error : new LintError("internal", messageOf(error));
