/** The tree as it is after the change. */
export interface Project {
  has(path: string): boolean;
  read(path: string): string | undefined;
  /** The files of this name, in any folder. */
  named(name: string): string[];
}

/** What a source file reaches out to. */
export interface Uses {
  /** The files of the project that it imports. */
  imported: string[];
  /** The string literals of a file that starts processes: one may name a file of the product. */
  spawned: string[];
  /** Whether it uses a tool that drives the running product, such as a browser. */
  drivesProduct: boolean;
}

export interface Language {
  /** Matches the paths of its source files. */
  source: RegExp;
  /** Matches the names of its test files. */
  test: RegExp;
  uses(path: string, text: string, project: Project): Uses;
}
