/** Short reviews for the examples of the rules on a round. */
export const SECURITY =
  "Role: security\n\n🔴 src/pay.ts:2 — The charge is retried without an idempotency key\nFix: send the order id as the key";
export const BACKEND =
  "Role: backend\n\n🟡 src/cart.ts:7 — Negative quantities enter the cart\nFix: reject quantities below 1";
export const ADVOCATE =
  "Role: devil-advocate\n\n### [SEALED] Challenge 1: One currency is enough\n\nVERDICT: CONVINCED";
export const approval = (role: string): string => `Role: ${role}\n\nVERDICT: LGTM`;
