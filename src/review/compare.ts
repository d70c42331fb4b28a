import type { Lexicon } from "../text/lexicon.js";
import { jaccard, overlap, sharedCount, TermIndex, type Terms } from "../text/similarity.js";
import { claimedTail, endsPath } from "./codebase.js";
import { topicTerms } from "./topic.js";
import { blocks, type Finding, type Review } from "./types.js";

/** The open critical and warning findings of two rounds, paired one to one. */
export interface Comparison {
  /** As they stand in the later round. */
  recurring: Finding[];
  resolved: Finding[];
  added: Finding[];
  /** The share of the earlier round's findings that is back. */
  share: number;
}

interface Topic {
  finding: Finding;
  file: string | undefined;
  title: Terms;
  all: Terms;
}

/** The likeness from which two findings about one file are the same, and two of which one names no file. */
const SAME_FILE = 0.33;
const NO_FILE = 0.5;

function topicOf(finding: Finding, words: Lexicon): Topic {
  const { title, reasoning, fix, location } = finding;
  const withoutFile = (text: string | null): Set<string> =>
    topicTerms(text?.replaceAll(location?.file ?? "\0", " ") ?? "", words);
  const all = new Set([title, reasoning, fix].flatMap((text) => [...withoutFile(text)]));
  return { finding, file: location ? claimedTail(location.file) : undefined, title: withoutFile(title), all };
}

/** Between Jaccard, which punishes a longer rewording, and overlap, which a short text wins too easily. */
function alike(a: Terms, b: Terms): number {
  // Two shared words are often only the subject: "login endpoint".
  const isChance = sharedCount(a, b) < 3 && jaccard(a, b) < 1 / 3;
  return isChance ? 0 : (jaccard(a, b) + overlap(a, b)) / 2;
}

/** "The API key is logged" and "The API key is committed" open alike and go on to say different things. */
function shareOnlyOpening(a: Terms, b: Terms): boolean {
  const others = [...b];
  const opening = [...a].findIndex((term, at) => term !== others[at]);
  return opening >= 0 && opening < b.size && sharedCount(a, b) === opening;
}

/** In "Missing null check" and "Missing permission check", the one word that differs is the problem. */
const differInKeyWord = (a: Terms, b: Terms): boolean => a.size <= 3 && a.size === b.size && sharedCount(a, b) < a.size;

function likeness(a: Topic, b: Topic): number {
  const bothPlaced = a.file !== undefined && b.file !== undefined;
  if (a.file && b.file && !endsPath(a.file, b.file) && !endsPath(b.file, a.file)) return 0;
  const [title, all] = [[a.title, b.title] as const, [a.all, b.all] as const].map((pair) =>
    shareOnlyOpening(...pair) || differInKeyWord(...pair) ? 0 : alike(...pair),
  ) as [number, number];
  const score = a.finding.title === b.finding.title ? 1 + all : Math.max(all, (title + all) / 2, title * 0.8);
  const distance = Math.abs((a.finding.location?.line ?? 0) - (b.finding.location?.line ?? 0));
  // Nearness only breaks ties.
  return score >= (bothPlaced ? SAME_FILE : NO_FILE) ? score + 0.01 / (1 + distance) : 0;
}

export function compareRounds(before: readonly Review[], after: readonly Review[], words: Lexicon): Comparison {
  const topics = (reviews: readonly Review[]): Topic[] =>
    reviews.flatMap(({ openFindings }) => openFindings.filter(blocks)).map((finding) => topicOf(finding, words));
  const keys = ({ all, finding: { title, location } }: Topic): string[] => [
    `${title} ${location?.file}:${location?.line}`,
    ...all,
  ];
  const [earlier, later] = [topics(before), topics(after)];
  const index = new TermIndex<Topic>();
  for (const topic of earlier) index.add(topic, keys(topic));
  const pairs = later.flatMap((now) =>
    Array.from(index.near(keys(now)), (then) => ({ then, now, score: likeness(then, now) })).filter(
      ({ score }) => score > 0,
    ),
  );
  const paired = new Set<Topic>();
  for (const { then, now } of pairs.sort((a, b) => b.score - a.score)) {
    if (!paired.has(then) && !paired.has(now)) paired.add(then).add(now);
  }
  const pick = (among: Topic[], isPaired: boolean): Finding[] =>
    among.filter((topic) => paired.has(topic) === isPaired).map(({ finding }) => finding);
  const recurring = pick(later, true);
  return {
    recurring,
    resolved: pick(earlier, false),
    added: pick(later, false),
    share: recurring.length / (earlier.length || 1),
  };
}
