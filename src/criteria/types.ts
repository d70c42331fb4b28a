import type { Source, Span } from "../text/source.js";

export const DIALECTS = ["opc", "spec-kit", "kiro", "openspec", "checklist"] as const;
export type DialectName = (typeof DIALECTS)[number];

export const TIERS = ["functional", "polished", "delightful"] as const;
export type Tier = (typeof TIERS)[number];

export type SectionName = "outcomes" | "acceptance" | "verification" | "quality" | "scope" | "baseline";

export interface Section {
  /** Its first heading or label. */
  span: Span;
  isEmpty: boolean;
}

/** How outcomes are checked: an entry of the Verification section, or a part of an outcome. */
export interface Verification {
  span: Span;
  text: string;
  /** Its statements, without the ids. */
  parts: Span[];
  /** The first outcome that it verifies. */
  outcomeId: string | null;
  /** The ids that it names and no outcome has. */
  unknownIds: Span[];
}

export interface Outcome {
  /** Its first statement, row or heading. */
  span: Span;
  id: string | null;
  text: string;
  /** Its statements, without the id and the verification. */
  parts: Span[];
  /** What it claims: `parts`, without the Given and When of a scenario. */
  claim: Span[];
  verifications: Verification[];
  /** The same for outcomes among which an id must be unique. */
  group: number;
  /** An OpenSpec requirement under REMOVED. */
  removed: boolean;
}

export interface Criteria {
  kind: "criteria";
  source: Source;
  comments: Span[];
  dialect: DialectName;
  /** The tier that the run asks for. */
  tier: Tier | null;
  sections: Partial<Record<SectionName, Section>>;
  outcomes: Outcome[];
  verifications: Verification[];
  /** What a document in the `opc` dialect seems to be instead. */
  resembles: "checklist" | "review" | null;
}
