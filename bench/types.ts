export interface Settings {
  reviews?: string | undefined;
  opc?: string | undefined;
  markdownlint?: string | undefined;
}

/** One Node process, and what it must answer for its time to count. */
export interface Step {
  args: string[];
  input?: string;
  statuses: number[];
  isRight(stdout: string): boolean;
  /** Runs before the clock starts. */
  reset?(folder: string): void;
}

/** The processes of one side, whose times add up. */
export type Side = Step[];

export interface Figure {
  ms: number;
  megabytes: number;
}

export interface Row {
  name: string;
  /** Writes the inputs into an empty folder, where the sides then run. Sides are named by their column. */
  prepare(folder: string): Record<string, Side | undefined>;
  /** Where a target needs a peer that was not given, `isMet` is undefined. */
  target?: { text: string; isMet(figures: Figures): boolean | undefined };
}

export type Figures = { subject: Figure } & Partial<Record<string, Figure>>;

export interface Table {
  title: string;
  /** The heading of the side named `subject`, which is compared with each of the others. */
  subject: string;
  rows: Row[];
}
