import type { Source, Span } from "../text/source.js";

/** Gravest first. */
export const SEVERITIES = ["critical", "warning", "suggestion"] as const;
export type Severity = (typeof SEVERITIES)[number];
export type Counts = Record<Severity, number>;

/** Mildest first. */
export const CONCLUSIONS = ["approve", "findings", "changes", "reject", "blocked"] as const;
export type Conclusion = (typeof CONCLUSIONS)[number];

export const CHALLENGE_FIELDS = ["assumption", "scenario", "proof", "consequence"] as const;
export type ChallengeField = (typeof CHALLENGE_FIELDS)[number];

export interface Citation {
  span: Span;
  file: string;
  /** Null for a bare file. */
  line: number | null;
  endLine: number | null;
  /** Whether it stands in a code fence. */
  fenced: boolean;
}

export interface Finding {
  /** Its first statement or heading. */
  span: Span;
  severity: Severity;
  /** The marker words that gave it its severity, such as "high". */
  markers: string[];
  title: string;
  resolved: boolean;
  location: Citation | null;
  citations: Citation[];
  reasoning: string | null;
  fix: string | null;
  /** All its statements, without code fences. */
  statements: Span[];
  /** The code that it quotes from the change, as against the code that it proposes. */
  quotes: () => Span[];
  challenge: { escalated: boolean; missing: ChallengeField[] } | null;
}

export interface StatedCount {
  span: Span;
  count: number;
  /** Null for a total. */
  severity: Severity | null;
  markers: string[];
}

/** Text that looks like a finding and could not be read as one. */
export interface Unread {
  span: Span;
  cause: "fenced" | "commented" | "unclosed" | "as-data" | "unknown-severity";
  citation: Citation | null;
}

export interface Review {
  kind: "review";
  source: Source;
  /** The whole text, without a fence that wraps it. */
  content: Span;
  comments: Span[];
  role: string;
  reviewer: string | null;
  isAdvocate: boolean;
  stated: Conclusion | "none";
  statedAt: Span | null;
  statedCounts: StatedCount[];
  /** Resolved ones included. */
  findings: Finding[];
  openFindings: Finding[];
  /** How many remarks bear a suggestion's marker and only say that something is in order. */
  passedChecks: number;
  counts: Counts;
  /** Every place that it names, bare files included. */
  citations: Citation[];
  unread: Unread[];
  /** Every statement, heading and row outside code fences and comments. */
  statements: Span[];
  /** What stands for the review in a comparison: all but its title and its role. */
  body: Span[];
}

export const gravest = (...severities: (Severity | undefined)[]): Severity | undefined =>
  SEVERITIES.find((severity) => severities.includes(severity));

export const blocks = ({ severity }: { severity: Severity | undefined }): boolean =>
  severity === "critical" || severity === "warning";

export const countBy = (count: (severity: Severity) => number): Counts => ({
  critical: count("critical"),
  warning: count("warning"),
  suggestion: count("suggestion"),
});
