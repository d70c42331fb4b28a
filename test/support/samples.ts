import { Linter } from "../../src/index.js";

export const lines = (...parts: (string | string[])[]) => `${parts.flat().join("\n")}\n`;

export const verify = (text: string, options = {}, path = "review.md") =>
  new Linter().verify([{ path, text }], options);

export const readReview = (text: string, path?: string) => verify(text, {}, path).documents[0];

export const PROBLEMS = {
  charge: [
    "src/pay.ts:2",
    "The charge is retried without an idempotency key",
    "a time-out bills the customer twice",
    "send the order id as the key",
  ],
  query: [
    "src/db.ts:8",
    "The order id is concatenated into the SQL query",
    "a crafted id reads other customers' rows",
    "bind the id as a parameter",
  ],
  cart: [
    "src/cart.ts:5",
    "Negative quantities enter the cart",
    "the total drops below zero",
    "reject quantities below one",
  ],
};

export const finding = (marker: string, [place, title, why, fix]: string[]) =>
  lines(`${marker} ${place} — ${title}`, `Reasoning: ${why}`, `Fix: ${fix}`);

const spell = (number: number) => [...String(number)].map((digit) => "abcdefghij"[Number(digit)]).join("");

/** Sixty lines of notes that cite code, and share no three words with another role's. */
export const notes = (role: string) =>
  lines(
    `I traced src/pay.ts:2 as ${role}.`,
    Array.from({ length: 60 }, (_, at) => `Case ${role}${spell(at)} held.`),
  );

export const review = (role: string, body: string, verdict: string) =>
  lines(`Role: ${role}`, "", notes(role), body, `VERDICT: ${verdict}`);

export const inputs = (...texts: string[]) => texts.map((text, at) => ({ path: `r${at + 1}.md`, text }));
