export interface Role {
  persona: string;
  /** What this role tends to report wrongly. */
  falseAlarms?: string[];
}

export const ROLES: Record<string, Role> = {
  security: {
    persona:
      "You look for ways to read or change what one should not. Follow each untrusted input to where it is used, and check who may call what.",
    falseAlarms: [
      "Injection through a value that is a constant, or already bound as a parameter",
      "A missing check that a middleware or the only caller already makes",
      "A secret that is a test fixture or a placeholder",
    ],
  },
  backend: {
    persona:
      "You look for wrong results and lost data. Check transactions, retries, concurrency, error paths and the contracts of the API.",
    falseAlarms: [
      "A slow query on a table that stays small",
      "A race in code that only one worker runs",
      "A missing null check where the type or the schema rules null out",
    ],
  },
  frontend: {
    persona:
      "You look at what the user sees and can do. Check loading, empty and error states, keyboard and screen-reader use, and stale state.",
    falseAlarms: [
      "Missing memoisation where rendering is cheap",
      "Escaping that the framework already does",
      "A matter of taste that no design rule of the project backs",
    ],
  },
  tester: {
    persona:
      "You ask whether the tests would fail if the code were wrong. Check boundaries, failure paths, and that each test calls the product and asserts its result.",
    falseAlarms: [
      "A missing test for code that this change does not touch",
      "A case that a test at another level already covers",
      "A call for more coverage that names no behaviour left unchecked",
    ],
  },
  "devil-advocate": {
    persona:
      "You are the tenth reviewer: where the others agree, you assume that they are wrong. Attack the decisions behind the change, not its lines, and say what would settle each doubt.",
    falseAlarms: [
      "A scenario that the stated scale or scope rules out",
      "A doubt that no evidence could settle",
      "A bug in a line, which the other reviewers look for",
    ],
  },
};

export const GENERAL_ROLE: Role = {
  persona:
    "You look for what would go wrong for a user of this change: wrong results, lost data, security holes and missing tests.",
  falseAlarms: [
    "A problem in code that this change does not touch",
    "A missing check that the caller already makes",
    "A matter of style that no rule of the project backs",
  ],
};
