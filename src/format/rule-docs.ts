import type { RuleDescription } from "../engine/rule-list.js";
import type { Example } from "../engine/rule.js";
import { fenced } from "../text/escape.js";

export const KIND_TITLES: Record<string, string> = {
  criteria: "Acceptance criteria (`criteria`)",
  review: "One review (`verify`, `report`)",
  round: "A round of reviews (`report`, `diff`)",
  changes: "A change (`changes`)",
  flow: "A flow (`flow`)",
};

function showExample(example: Example, { kind }: RuleDescription): string {
  const { text, options, run, files } = typeof example === "string" ? { text: example } : example;
  const given = Object.entries({ "the options": options, "the call's options": run, "the files": files }).filter(
    ([, value]) => value,
  );
  const setting = given.map(([name, value]) =>
    `With ${name} \`\` ${JSON.stringify(value)} \`\`:`.replace(/`` ([^`]*) ``/, "`$1`"),
  );
  const language = kind === "flow" ? "yaml" : kind === "changes" ? "diff" : "markdown";
  return [...setting, ...[text].flat().map((one) => fenced(one, language))].join("\n\n");
}

/** One rule as Markdown, for `explain` and for the reference. */
export function explainRule(
  rule: RuleDescription,
  headingLevel = 1,
  layOut = (text: string, lead: string): string => lead + text,
): string {
  const { id, level, description, reason, hint, dialects, options, examples } = rule;
  const optionLines = Object.entries(options).map(
    ([name, option]) => `Option \`${name}\` (\`${JSON.stringify(option.value)}\`): ${option.description}`,
  );
  const facts = [
    `Level: ${level}`,
    ...(dialects ? [`Dialects: ${dialects.join(", ")}`] : []),
    ...optionLines,
    ...(hint ? [`What to do: ${hint}`] : []),
  ];
  const shown = (title: string, some: readonly Example[]): string[] =>
    some.length > 0 ? [`**${title}**`, ...some.map((example) => showExample(example, rule))] : [];
  const parts = [
    `${"#".repeat(headingLevel)} ${id}`,
    layOut(`${description} ${reason}`.trim(), ""),
    facts.map((fact) => layOut(fact, "- ")).join("\n"),
    ...shown("Fails", examples.invalid),
    ...shown("Passes", examples.valid),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
