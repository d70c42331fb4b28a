import { describe, expect, it } from "vitest";
import { Linter } from "../src/index.js";
import { ruleIds } from "./support/project.js";

const lint = (text, options = {}) => new Linter().criteria([{ path: "criteria.md", text }], options);
const outcomesOf = (text) => lint(text).documents[0].outcomes;
const rulesOf = (text) => ruleIds(lint(text));
const CHECK = "`npm test` asserts it";

describe("two outcomes are read, each with its verification", () => {
  const each = (write) => [1, 2].map((n) => write(`OUT-${n}`, n)).join("\n");
  const section = `\n\n## Verification\n${each((id) => `- ${id}: ${CHECK}`)}`;
  it.each([
    `## Outcomes\n\n${each((id) => `${id}: Login returns a token\n\n**Verification:**\n\n${CHECK}\n`)}`,
    `## Outcomes\n\n${each((id) => `### ${id}: Login returns a token\n\n**Verification**\n\n${CHECK}\n`)}`,
    `## Outcomes\n\n${each((id) => `### ${id}: Login returns a token\n\n#### Verification\n\n${CHECK}\n`)}`,
    `## Outcomes\n\n| ID | Outcome |\n|---|---|\n${each((id) => `| ${id} | Login returns a token<br>Verification: ${CHECK} |`)}`,
    `**Outcomes**\n${each((id) => `- ${id}: Login returns a token`)}\n**Verification**\n${each((id) => `- ${id}: ${CHECK}`)}`,
    `## Outcomes\n\n${each((id, n) => `${n}．${id}: Login returns a token`)}${section}`,
    `## Outcomes\n\n${each((id) => `- :red_circle: ${id}: Login returns a token`)}${section}`,
    `## Outcomes\n\n${each((id) => `- <!-- must --> ${id}: Login returns a token`)}${section}`,
    `## Outcomes\n\n${each((id) => `- ${id}:&nbsp;Login returns a token`)}${section}`,
    `## Outcomes {#outcomes}\n\n${each((id) => `- ${id}: Login returns a token`)}${section}`,
    `## 预期结果 Outcomes\n\n${each((id) => `- ${id}: Login returns a token`)}${section}`,
  ])("%j", (text) =>
    expect(outcomesOf(text)).toMatchObject(
      [1, 2].map((n) => ({ id: `OUT-${n}`, text: "Login returns a token", verification: CHECK })),
    ),
  );
});

it("a Chinese word that ends in 验证 is no label", () =>
  expect(outcomesOf("## 预期结果\n- OUT-1: 邮箱验证：错误的验证码返回 400")).toMatchObject([{ verification: null }]));

it("an outcome that is only its id is unfinished", () =>
  expect(rulesOf("## Outcomes\n- OUT-1:\n- OUT-2: Login returns 200")).toContain("no-placeholders"));

describe("dialects", () => {
  const SPEC = "# Feature Specification: Pay\n\n## Functional Requirements\n\n- **FR-001**: Returns 201\n\n";
  const KIRO = "### Requirement 1\n\n**User Story:** As a buyer, I pay.\n\n#### Acceptance Criteria\n\n";

  it("a table that traces requirements adds none", () =>
    expect(outcomesOf(`${SPEC}## Traceability\n\n| Id | Story |\n|---|---|\n| FR-001 | US1 |`)).toHaveLength(1));

  it("an id in a comment or front matter chooses no dialect", () =>
    expect(lint(`---\nreplaces: OUT-1\n---\n${SPEC}<!-- was OUT-1 -->`).documents[0].dialect).toBe("spec-kit"));

  it("Kiro's criteria may be numbered 1.1", () =>
    expect(
      outcomesOf(`${KIRO}1.1 WHEN paid THEN it SHALL return 201\n1.2 IF declined THEN it SHALL return 402`),
    ).toHaveLength(2));

  it.each(["REMOVED Requirements", "🗑️ **REMOVED** Requirements"])("a requirement under %j is not judged", (name) =>
    expect(rulesOf(`## ${name}\n\n### Requirement: Export\n\n**Reason**: it was not fast`)).toEqual([]),
  );
});

const wording = (outcome) => [
  ...new Set(ruleIds(lint(`## Acceptance Criteria\n\n- ${outcome}\n`, { dialect: "checklist" }))),
];

it.each([
  "The UI is fast/responsive",
  "The 404 page is friendly",
  "HTTP/2 requests are fast",
  "第2步很流畅",
  "The form is easy-to-use",
  "Passwords are stored securely",
])("%j is vague", (outcome) => expect(wording(outcome)).toEqual(["no-vague-outcomes"]));

it.each(["Save works correctly", "Login works"])("%j cannot fail", (outcome) =>
  expect(wording(outcome)).toEqual(["no-impossible-to-fail"]),
);

it.each([
  "等待定时器触发后返回 200",
  "待定订单显示在列表中",
  "A card moves from TODO to DONE",
  "The cookie has the Secure and HttpOnly attributes",
  "The key file is readable only by its owner",
  "The --fast flag skips the checks",
  "make clean removes the build folder",
  "The host accepts Secure Shell logins",
  "The list shows each device's friendly name",
  "Login works with an expired refresh token by returning 401",
])("%j is sound", (outcome) => expect(wording(outcome)).toEqual([]));

describe("a verification", () => {
  const isManual = (check) =>
    rulesOf(`## Outcomes\n- OUT-1: Login returns 200\n\n## Verification\n- OUT-1: ${check}`).includes(
      "verification-not-manual",
    );
  it.each(["Manual inspection, no tests", "测试人员目测", "Manual"])("%j is manual", (check) =>
    expect(isManual(check)).toBe(true),
  );
  it.each(["Run scripts/check.sh manually", "Code review, and make check"])("%j is not", (check) =>
    expect(isManual(check)).toBe(false),
  );
});

it.each([
  [
    "The export includes the orders of each customer who is active",
    "The export doesn't include the orders of each customer who is active",
  ],
  [
    "The account of a user is locked after two wrong passwords are given in a row on the login page",
    "The account of a user is locked after five wrong passwords are given in a row on the login page",
  ],
  [
    "连续输入错误密码三次之后用户账户会被锁定并且发送通知邮件",
    "连续输入错误密码五次之后用户账户会被锁定并且发送通知邮件",
  ],
  ["A quantity of 1 is kept in the cart of the user", "A quantity of -1 is kept in the cart of the user"],
])("%j and %j differ", (a, b) => expect(rulesOf(`## Outcomes\n- ${a}\n- ${b}`)).not.toContain("outcomes-unique"));

it.each([
  ["A number as input throws a TypeError", false],
  ["余额不足时提示充值", false],
  ["The page opens in 400 ms", true],
])("%j lacks a failure mode: %s", (outcome, lacks) =>
  expect(rulesOf(`## Outcomes\n- ${outcome}`).includes("no-failure-modes")).toBe(lacks),
);
