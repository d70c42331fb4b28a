import type { Criteria } from "../criteria/types.js";
import { overlap, shingles } from "../text/similarity.js";
import type { Review } from "./types.js";

/** A review, and the earlier one that it overlaps most. */
export interface Overlap {
  review: Review;
  earlier: Review;
  share: number;
}

/** The reviews of one change, and what the run was told about it. */
export interface Round {
  reviews: Review[];
  number: number;
  author: string | null;
  irreversible: boolean;
  criteria: Criteria | null;
  /** The paths of the change, where it is given. */
  changedFiles: string[] | null;
  overlaps: Overlap[];
}

/** Above this overlap a review is a copy. */
export const COPY = 0.95;

export function overlapsOf(reviews: readonly Review[]): Overlap[] {
  const all = reviews.map((review) => ({ review, text: shingles(review.body.map(({ folded }) => folded).join("\n")) }));
  return all.flatMap(({ review, text }, at) =>
    all
      .slice(0, at)
      .map((other) => ({ review, earlier: other.review, share: overlap(text, other.text) }))
      .sort((a, b) => b.share - a.share)
      .slice(0, 1),
  );
}
