import type { ErrorObject } from "ajv";
import { didYouMean, shorten } from "./text/wording.js";

export interface SchemaFault {
  /** The keys that lead to the offending value. */
  at: string[];
  /** Whether the last key is itself at fault. */
  isKey: boolean;
  message: string;
}

const TYPES: Record<string, string> = {
  object: "a map of keys",
  array: "a list",
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  null: "null",
};

/** Says one of ajv's errors in the user's terms. The validator must be `verbose`. */
export function explainSchemaError({
  keyword,
  instancePath,
  params,
  parentSchema,
  data,
  message,
}: ErrorObject): SchemaFault {
  const at = instancePath
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  const where = at.length > 0 ? `"${at.join(".")}"` : "the file";
  const shown = shorten(JSON.stringify(data) ?? "nothing", 40);
  if (keyword === "additionalProperties") {
    const key = String(params.additionalProperty);
    const known = Object.keys((parentSchema?.properties ?? {}) as object);
    const what = at.at(-1) === "rules" ? "rule" : "key";
    return {
      at: [...at, key],
      isKey: true,
      message: `unknown ${what} "${shorten(key)}"${at.length > 0 ? ` in ${where}` : ""}.${didYouMean(key, known)}`,
    };
  }
  const allowed = params.allowedValues as string[] | undefined;
  const text = allowed
    ? `${where} must be one of ${allowed.join(", ")}, not ${shown}.${didYouMean(String(data), allowed)}`
    : keyword === "type"
      ? `${where} must be ${[params.type as string | string[]]
          .flat()
          .map((type) => TYPES[type])
          .join(" or ")}, not ${shown}.`
      : keyword === "required"
        ? `${where} lacks the key "${String(params.missingProperty)}".`
        : `${where} ${message}.`;
  return { at, isKey: false, message: text };
}

export const firstSchemaFault = (errors: readonly ErrorObject[] | null | undefined): string =>
  errors?.[0] ? explainSchemaError(errors[0]).message : "it does not fit its schema.";
