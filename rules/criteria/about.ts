import type { Criteria } from "../../src/criteria/types.js";

/** A message about an outcome starts with its id, where it has one. */
export const about = (id: string | null, message: string): string =>
  id ? `${id}: ${message}` : message.charAt(0).toUpperCase() + message.slice(1);

/** A document that is not meant to have OPC's structure needs another command, not more sections. */
export function otherwiseHint({ resembles }: Criteria, hint: string): string {
  if (resembles === "review")
    return "This looks like a review, not acceptance criteria: check it with `opc-lint verify`.";
  return resembles === "checklist"
    ? `${hint} If this is a plain checklist, lint it with \`--dialect checklist\`.`
    : hint;
}
