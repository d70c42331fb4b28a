export interface ChangedFile {
  /** From the root of the work tree. */
  path: string;
  deleted: boolean;
  /** Whether the path leads out of the tree. */
  leavesTree: boolean;
  /** Whether the change to it adds, alters or removes opc-lint's own configuration. */
  touchesConfig: boolean;
}

export interface Change {
  /** The folder that the paths are relative to, where there is one. */
  root: string | undefined;
  /** Sorted by path. */
  files: ChangedFile[];
  /** The paths that the run allows, where it names any, and those that it forbids. */
  allow: string[] | null;
  forbid: string[];
  /** Whether a test file uses product code. Undefined for any other file, and where there is no tree to look in. */
  usesProduct(path: string): boolean | undefined;
}

/** What the test command or one JUnit file showed. */
export type TestRun =
  | {
      kind: "command";
      command: string[];
      status: number | null;
      signal: string | null;
      timedOut: boolean;
      timeout: number;
      log: string;
    }
  | { kind: "junit"; path: string; ran: number; failures: { name: string; message: string }[] };

/** One path of a change, as git or a patch gives it. */
export interface Edit {
  path: string;
  deleted: boolean;
  /** The file's text on each side, where it has one and it can be known. */
  before(): string | undefined;
  after(): string | undefined;
  /** Its text in git's index, which a commit would take. */
  staged?(): string | undefined;
}
