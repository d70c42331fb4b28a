export const CRITERIA_EXAMPLE = `## Outcomes
- OUT-1: \`POST /login\` returns 200 and a token for a valid password
- OUT-2: A wrong password is rejected with 401
- OUT-3: P95 latency of \`/login\` is under 200 ms

## Verification
- OUT-1: \`npm test -- login\` asserts the status and the token
- OUT-2: \`npm test -- login\` asserts the 401
- OUT-3: \`wrk -c1000 -d30s\` reports P95 under 200 ms

## Quality Constraints
- No new runtime dependency

## Out of Scope
- Single sign-on
`;

export const reviewExample = (role: string): string => `Role: ${role}

🔴 src/pay.ts:42 — The charge is retried without an idempotency key
Reasoning: a time-out after the provider has accepted it bills the customer twice
Fix: send the order id as the idempotency key

🟡 src/cart.ts:17 — A quantity of 0 stays in the cart
Reasoning: the invoice then shows an empty row
Fix: remove the item when its quantity reaches 0

VERDICT: FINDINGS [2]
`;

export const challengeExample = (role: string): string => `Role: ${role}

### [OPEN] Challenge 1: The provider always answers within the request

**Assumption under attack:** the provider replies before our own time-out.
**Failure scenario:** on a sale day replies take a minute, and orders stay unpaid.
**What would convince me:** a load test with the provider delayed by sixty seconds.
**If I'm right:** checkout needs a queue and a reconciliation job.

VERDICT: UNCONVINCED [1]
`;
