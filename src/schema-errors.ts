import type { ErrorObject } from "ajv";
import { didYouMean, plural, shorten } from "./text/wording.js";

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

function show(data: unknown): string {
  if (typeof data === "number") return String(data);
  try {
    return shorten(JSON.stringify(data) ?? "nothing", 40);
  } catch {
    return "a value that holds itself";
  }
}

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
  const shown = show(data);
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
  const fault = (text: string): SchemaFault => ({ at, isKey: false, message: `${where} ${text}` });
  // ajv tests the type first, but the choices say more.
  const allowed = parentSchema?.enum as string[] | undefined;
  if (allowed) {
    const nearest = typeof data === "string" && data ? didYouMean(data.normalize("NFKC").toLowerCase(), allowed) : "";
    return fault(`must be one of ${allowed.join(", ")}, not ${shown}.${nearest}`);
  }
  if (keyword === "type") {
    const types = [params.type as string | string[]].flat().map((type) => TYPES[type]);
    return fault(`must be ${types.join(" or ")}, not ${shown}.`);
  }
  if (keyword === "required") return fault(`lacks the key "${String(params.missingProperty)}".`);
  if ((keyword === "pattern" && params.pattern === "\\S") || (keyword === "minItems" && params.limit === 1))
    return fault("must not be empty.");
  if (keyword === "maxItems") return fault(`must have at most ${plural(Number(params.limit), "item")}.`);
  return fault(`${message}.`);
}

/** ajv stops at a missing key before it sees the misspelt one that stands in its place. */
function asMisspelling(error: ErrorObject): ErrorObject {
  const { keyword, parentSchema, data } = error;
  if (keyword !== "required" || parentSchema?.additionalProperties !== false) return error;
  const additionalProperty = Object.keys(data as object).find((key) => !(key in parentSchema.properties));
  return additionalProperty ? { ...error, keyword: "additionalProperties", params: { additionalProperty } } : error;
}

export const firstSchemaFault = (errors: readonly ErrorObject[] | null | undefined): string =>
  errors?.[0] ? explainSchemaError(asMisspelling(errors[0])).message : "it does not fit its schema.";
