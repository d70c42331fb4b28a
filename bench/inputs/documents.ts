/** The frames that a body of any shape is put in. Each breaks a rule, so that a run has something to show. */
export const criteriaWith = (body = ""): string => `# Saved cards

## Outcomes

- OUT-1: \`POST /checkout\` charges the saved card once and returns 201
- OUT-2: A declined card is rejected with 402, and the cart is kept
- OUT-3: The payment page is fast
${body}

## Verification

- OUT-1: \`npm test -- checkout\` asserts the status and the number of charges
- OUT-2: \`npm test -- declined\` asserts the 402 and the cart
- OUT-3: \`npm test -- page\` loads the page

## Quality Constraints

- No card number is logged

## Out of Scope

- Gift cards
`;

export const CRITERIA_FAULT = "no-vague-outcomes";

export const reviewWith = (body = ""): string => `Role: backend

## Findings

🔴 gone/missing.ts:2 — The charge is retried without an idempotency key
${body}

VERDICT: FINDINGS [1]
`;

export const REVIEW_FAULT = "citation-exists";
