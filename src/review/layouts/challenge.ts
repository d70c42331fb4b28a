import type { Layout } from "./layout.js";

const STATE = /^(?:[a-z]+ ?[-=]> ?)?(open|sealed|escalated)$/;

/** `### [OPEN] Challenge 1: …` */
export const challenge: Layout = ({ parts, isName }, { words }) => {
  // Of "[SEALED → OPEN]", the last holds.
  const tag = isName ? parts.findLast(({ prose, bracketed }) => bracketed && STATE.test(prose)) : undefined;
  const state = tag && STATE.exec(tag.prose)?.[1];
  if (!state || !parts.some(({ prose }) => words.of("challenge-names").opening(prose) !== undefined)) return undefined;
  const rating = { severity: "warning" as const, markers: [], soft: false };
  return {
    rating,
    own: true,
    status: state === "sealed" ? "resolved" : "open",
    challenge: { escalated: state === "escalated" },
  };
};
