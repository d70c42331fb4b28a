import { test } from "node:test";
import { RuleTester } from "opc-lint";
import rule from "./no-ticket-only.js";

test("no-ticket-only", () => {
  new RuleTester().run("no-ticket-only", rule, {
    valid: ["## Outcomes\n- OUT-1: A refund returns 201", "## Outcomes\n- OUT-1: The link reads `see ticket`"],
    invalid: [
      { text: "## Outcomes\n- OUT-1: See ticket PAY-12", errors: [{ line: 2, column: 10, endColumn: 20 }] },
      { text: "## Outcomes\n- OUT-1: As in Jira", options: { phrases: ["in Jira"] }, errors: [{ message: /Jira/ }] },
    ],
  });
});
