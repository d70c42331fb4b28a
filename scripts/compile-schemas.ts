import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { compile, type JSONSchema } from "json-schema-to-typescript";

const read = (name: string): JSONSchema =>
  JSON.parse(readFileSync(`schemas/${name}.schema.json`, "utf8")) as JSONSchema;

export const compileTypes = (name: string): Promise<string> =>
  compile(read(name), name, { bannerComment: "", format: false, ignoreMinAndMaxItems: true });

/** A validator as a CommonJS module, so that no run loads ajv's compiler. */
export function compileValidator(name: string, allErrors: boolean): string {
  const ajv = new Ajv({
    code: { source: true },
    verbose: true,
    allErrors,
    allowUnionTypes: true,
    strictTuples: false,
    inlineRefs: false,
  });
  return standalone.default(ajv, ajv.compile(read(name)));
}
