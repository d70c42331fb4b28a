import type { Row } from "../types.js";

type Target = NonNullable<Row["target"]>;

export const atMost = (ratio: number, side: string, megabytes = Infinity): Target => ({
  text: `≤ ${ratio}× ${side}${megabytes < Infinity ? `, < ${megabytes} MB` : ""}`,
  isMet: ({ subject, [side]: other }) => subject.megabytes < megabytes && other && subject.ms <= ratio * other.ms,
});

export const under = (seconds: number, side?: string): Target => ({
  text: `< ${seconds} s${side ? ` more than ${side}` : ""}`,
  isMet: (figures) => figures.subject.ms - ((side && figures[side]?.ms) || 0) < seconds * 1000,
});
