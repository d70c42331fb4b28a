import { flatten, isProse, readMarkdown } from "../markdown/blocks.js";
import type { Lexicon } from "../text/lexicon.js";
import type { Input } from "../text/source.js";
import { findCandidates } from "./candidates.js";
import { citationsByBlock } from "./citations.js";
import { readConclusion } from "./conclusion.js";
import { describe } from "./describe.js";
import { readLead } from "./lead.js";
import { outline } from "./outline.js";
import { isPassedCheck } from "./passed-check.js";
import { withDetailsOfRows } from "./rated-elsewhere.js";
import { mergeRepeats } from "./repeats.js";
import { resolveFromAfar } from "./resolutions.js";
import { readByline } from "./role.js";
import { markEarlierRounds } from "./rounds.js";
import { readStatedCounts } from "./stated-counts.js";
import { blocks, countBy, type Review } from "./types.js";
import { readUnread } from "./unread.js";

export function readReview(input: Input, words: Lexicon): Review {
  const { source, blocks: top, content, comments } = readMarkdown(input);
  const citations = citationsByBlock(flatten(top), words);
  const tree = outline(top, (block) => readLead(block, citations.get(block) ?? [], words));
  const entries = flatten(tree);
  markEarlierRounds(entries, words);

  const marked = withDetailsOfRows(findCandidates(tree, words), entries, words).map(describe);
  const listings = marked.filter((listing) => !isPassedCheck(listing));
  const inFindings = new Set(listings.flatMap(({ finding }) => finding.statements));
  resolveFromAfar(
    listings,
    entries.filter(({ block }) => !inFindings.has(block.span)),
    words,
  );
  const findings = mergeRepeats(listings, words);
  const openFindings = findings.filter(({ resolved }) => !resolved);

  const stated = readConclusion(entries, inFindings, openFindings.some(blocks), words);
  const {
    role,
    reviewer,
    entries: byline,
  } = readByline(
    input.path,
    entries.filter(({ block }) => !inFindings.has(block.span)),
  );
  const title = entries.find(({ block }) => block.kind === "heading" && !inFindings.has(block.span));
  return {
    kind: "review",
    source,
    content,
    comments,
    role,
    reviewer,
    isAdvocate: findings.some(({ challenge }) => challenge) || words.of("advocate-roles").test(role),
    stated: stated?.conclusion ?? "none",
    statedAt: stated?.span ?? null,
    statedCounts: readStatedCounts(entries, inFindings, words),
    findings,
    openFindings,
    passedChecks: marked.length - listings.length,
    counts: countBy((severity) => openFindings.filter((finding) => finding.severity === severity).length),
    citations: [...new Set([...entries, ...findings].flatMap((one) => one.citations))],
    unread: readUnread(entries, words),
    statements: entries.filter(({ block }) => isProse(block)).map(({ block }) => block.span),
    body: entries
      .filter(
        (entry) => entry !== title && !byline.includes(entry) && (isProse(entry.block) || entry.block.kind === "code"),
      )
      .map(({ block }) => block.span),
  };
}
