import { flatten, isProse } from "../markdown/blocks.js";
import { Body } from "./body.js";
import type { Candidate } from "./candidates.js";
import { firstPlace, withDetachedLine } from "./citations.js";
import { statusOf } from "./resolutions.js";
import type { Status } from "./status-words.js";
import { SEPARATORS, splitTitle } from "./title.js";
import type { Finding } from "./types.js";

/** A finding, and what the merging of repeats needs to know about it. */
export interface Listing extends Candidate {
  finding: Finding;
  /** What it says of its own status, as against what its section says. */
  status: Status | undefined;
}

export function describe(candidate: Candidate): Listing {
  const { entry, scope, rating, challenge } = candidate;
  const all = flatten([entry]).filter(({ isRecordField }) => !isRecordField);
  const statements = all.filter(({ block }) => isProse(block)).map(({ block }) => block.span);
  const named = all.flatMap((one) => one.citations);
  // "Line 3: …" may stand under a heading that is only a file's name.
  const above = entry.parent?.isName ? entry.parent.citations : [];
  const detached = withDetachedLine(named.length > 0 ? named : above, statements);
  const citations = detached ? [detached, ...named] : named;
  const [title, rest] = splitTitle(entry, scope.words);
  const body = new Body(entry, title, rest, scope.words);
  const status = candidate.status ?? statusOf(entry, scope.words);
  const finding: Finding = {
    span: entry.block.span,
    severity: rating.severity,
    markers: rating.markers,
    title: title.trim("*~:", SEPARATORS).text.replace(/\*\*|~~/g, "") || entry.block.span.text,
    resolved: (status ?? scope.status) === "resolved",
    location: firstPlace(citations),
    citations,
    reasoning: body.reasoning,
    fix: body.fix,
    statements,
    quotes: () => body.quotes,
    challenge: challenge ? { ...challenge, missing: body.missingChallengeFields } : null,
  };
  return Object.assign(candidate, { finding, status });
}
