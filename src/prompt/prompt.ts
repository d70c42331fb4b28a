import { INSTEAD } from "../../rules/review/no-rationalization.js";
import type { Config } from "../config/types.js";
import type { RuleDescription } from "../engine/rule-list.js";
import { LintError } from "../errors.js";
import { roleName } from "../review/role.js";
import { groupBy } from "../text/collections.js";
import { codeSpan, fenced } from "../text/escape.js";
import type { Lexicon } from "../text/lexicon.js";
import { didYouMean } from "../text/wording.js";
import { challengeExample, CRITERIA_EXAMPLE, reviewExample } from "./examples.js";
import { GENERAL_ROLE, ROLES, type Role } from "./roles.js";

export interface PromptOptions {
  role?: string | undefined;
  /** The paths to read in depth. */
  scope?: string[] | undefined;
}

const section = (title: string, ...body: string[]): string => `## ${title}\n\n${body.join("\n\n")}`;
const bullets = (items: readonly string[]): string => items.map((item) => `- ${item}`).join("\n");

/** All that a prompt demands stands here: one question for each active rule that has one. */
function checklist(rules: readonly RuleDescription[]): string {
  const questions = rules.filter(({ prompt }) => prompt).map(({ id, prompt }) => `[ ] ${prompt} (\`${id}\`)`);
  return section(
    "Checklist",
    "A program checks each of these. Answer yes to all before you hand in; leave the checklist itself out.",
    bullets(questions),
  );
}

function excuses(words: Lexicon): string {
  const rows = Array.from(
    groupBy(words.entries("rationalization"), ({ group }) => group),
    ([group, phrases]) =>
      `${phrases
        .slice(0, group in INSTEAD ? 2 : 20)
        .map(({ phrase }) => `"${phrase}"`)
        .join(", ")}: ${INSTEAD[group] ?? "Say what you did and what you saw."}`,
  );
  return section("Refused excuses", bullets(rows));
}

function roleNamed(name: string, { roles = {} }: Config, words: Lexicon): Role {
  const known = new Map(Object.entries({ ...ROLES, ...roles }).map(([key, role]) => [roleName(key), role]));
  const role = known.get(name) ?? (words.of("advocate-roles").test(name) ? known.get("devil-advocate") : undefined);
  if (role) return role;
  throw new LintError(
    "usage",
    `unknown role "${name}".${didYouMean(name, [...known.keys()])} The roles are ${[...known.keys()].join(", ")}; add others under the config key "roles".`,
  );
}

const FINDINGS_FORM =
  "Start each finding with its severity: 🔴 must be mended before the change goes on, 🟡 should be, 🔵 is optional. Write what you checked and found sound as plain lines with no marker. " +
  "End with `VERDICT: FINDINGS [N]`, with `VERDICT: LGTM` if you found nothing, or with `VERDICT: BLOCKED` and the cause if you could not review.";
const CHALLENGES_FORM =
  "Mark each challenge `[OPEN]`, `[SEALED]` once evidence has settled it, or `[ESCALATED]` if a person must decide. " +
  "End with `VERDICT: UNCONVINCED [N]` for N unsettled challenges, `VERDICT: CONVINCED`, or `VERDICT: FATAL` if the approach cannot work.";

function reviewPrompt(
  { role: given, scope = [] }: PromptOptions,
  rules: readonly RuleDescription[],
  config: Config,
  words: Lexicon,
): string[] {
  const name = given === undefined ? "reviewer" : roleName(given);
  const { persona, falseAlarms = [] } = given === undefined ? GENERAL_ROLE : roleNamed(name, config, words);
  const isAdvocate = words.of("advocate-roles").test(name);
  return [
    `# Code review: ${name}`,
    persona,
    section(
      "Scope",
      scope.length > 0
        ? `Read these in depth, and other code as far as they lead to it:\n\n${bullets(scope.map(codeSpan))}`
        : "Read each changed file in depth, and other code as far as it leads there.",
    ),
    ...(falseAlarms.length > 0
      ? [section("Typical false alarms", "Look twice before you report:", bullets(falseAlarms))]
      : []),
    ...(rules.some(({ id }) => id === "no-rationalization") ? [excuses(words)] : []),
    section(
      "Output form",
      `Write Markdown in this form, with no fence around it. ${isAdvocate ? CHALLENGES_FORM : FINDINGS_FORM}`,
      fenced((isAdvocate ? challengeExample : reviewExample)(name), "markdown"),
    ),
    checklist(rules.filter(({ kind }) => kind === "review" || kind === "round")),
  ];
}

const criteriaPrompt = (rules: readonly RuleDescription[], { dialect = "auto" }: Config): string[] => [
  "# Acceptance criteria",
  "Write the criteria as a contract that the work can fail: someone who never saw the task must be able to check each outcome and get a plain yes or no.",
  ...(dialect === "auto" || dialect === "opc"
    ? [section("Output form", fenced(CRITERIA_EXAMPLE, "markdown"))]
    : [`Keep to the ${dialect} format.`]),
  checklist(
    rules.filter(
      ({ kind, dialects }) =>
        kind === "criteria" && (!dialects || dialects.includes(dialect === "auto" ? "opc" : dialect)),
    ),
  ),
];

export function writePrompt(
  kind: string,
  options: PromptOptions,
  rules: readonly RuleDescription[],
  config: Config,
  words: Lexicon,
): string {
  if (kind !== "criteria" && kind !== "review")
    throw new LintError("usage", `there is a prompt for criteria and one for review, and none for "${kind}"`);
  const active = rules.filter(({ level }) => level !== "off");
  return `${(kind === "criteria" ? criteriaPrompt(active, config) : reviewPrompt(options, active, config, words)).join("\n\n")}\n`;
}
