import type { Layout } from "./layout.js";

const STATE = /^(?:open|sealed|escalated)$/;

/** `### [OPEN] Challenge 1: …` */
export const challenge: Layout = ({ parts, isName }, { words }) => {
  const state = isName ? parts.find(({ prose, bracketed }) => bracketed && STATE.test(prose))?.prose : undefined;
  if (!state || !parts.some(({ prose }) => words.of("challenge-names").opening(prose) !== undefined)) return undefined;
  const rating = { severity: "warning" as const, markers: [], soft: false };
  return {
    rating,
    own: true,
    status: state === "sealed" ? "resolved" : "open",
    challenge: { escalated: state === "escalated" },
  };
};
