import { LintError, messageOf } from "../errors.js";
import { onDemand } from "../on-demand.js";
import { Source } from "../text/source.js";
import { shorten } from "../text/wording.js";

/** What a parser's own words leave unclear, by the look of the line that it stopped at. */
const ADVICE: [RegExp, string][] = [
  [/^\s*```/, "Remove the code fence."],
  [/[\u00a0\u3000]/, "Replace the non-breaking or full-width space with a plain one."],
  [/[：，“”]/, "Use plain colons, commas and quotation marks."],
  [/(?:[[,:]|^\s*-)\s*[*!]/, "Put a glob that starts with * or ! in quotation marks."],
];

function refusal(source: Source, cause: string, offset?: number): LintError {
  if (offset === undefined) return new LintError("config", `${source.path} does not parse: ${cause}.`);
  const { line, column } = source.pointAt(offset);
  const advice = ADVICE.find(([look]) => look.test(source.line(line).raw))?.[1];
  return new LintError(
    "config",
    `${source.path} does not parse at line ${line}, column ${column}: ${cause}.${advice ? ` ${advice}` : ""}`,
  );
}

/** The YAML parser is slow on long runs of faults, and recursive. */
const LONGEST_SEARCH = 8000;

/** V8 gives some faults no position. JSON is YAML too, and that parser gives each one. */
const placeOfFault = (json: string): number | undefined =>
  json.length > LONGEST_SEARCH
    ? undefined
    : onDemand.yaml().parseDocument(json, { schema: "json", prettyErrors: false }).errors[0]?.pos[0];

function parseJson(source: Source): unknown {
  try {
    return source.text.trim() === "" ? null : JSON.parse(source.text);
  } catch (error) {
    const offset = / at position (\d+)/.exec(messageOf(error))?.[1] ?? placeOfFault(source.text);
    const cause = shorten(messageOf(error).replace(/(?: in JSON)? at position[^]*|, (?:\.\.\.)?"[^]*/, ""));
    throw refusal(
      source,
      `${cause} (JSON has no comments, trailing commas or bare words)`,
      offset === undefined ? undefined : Number(offset),
    );
  }
}

/**
 * `JSON.parse` keeps the last of a repeated key in silence. The text is valid JSON, so its strings and braces suffice,
 * and a run with a JSON config is spared loading the YAML parser.
 */
function refuseRepeatedKeys(source: Source, within?: string): void {
  const open: Set<string>[] = [];
  let topKey: string | undefined;
  for (const { 0: token, 1: quoted, 2: colon, index } of source.text.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/gs)) {
    if (token === "{") open.push(new Set());
    if (token === "}") open.pop();
    if (!quoted || !colon) continue;
    const key = JSON.parse(quoted) as string;
    if (open.length === 1) topKey = key;
    if (open.at(-1)?.has(key) && (within === undefined || topKey === within))
      throw refusal(source, `The key ${shorten(quoted)} is given twice`, index);
    open.at(-1)?.add(key);
  }
}

function parseYaml(source: Source): unknown {
  const { parseDocument, visit } = onDemand.yaml();
  const document = parseDocument(source.text, { merge: true, prettyErrors: false, logLevel: "error" });
  // An unknown tag is only a warning to the parser, but it is what an unquoted `!glob` becomes.
  const [fault] = [...document.errors, ...document.warnings];
  if (fault)
    throw refusal(source, fault.code === "MULTIPLE_DOCS" ? "A second document starts" : fault.message, fault.pos[0]);
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) throw refusal(source, "An alias has no anchor", alias.range?.[0]);
    },
  });
  return document.toJS();
}

/**
 * The data of a config file: JSON by its name, else YAML. Null for an empty one.
 * `within` is the key that holds the config, in a JSON file whose other keys are not ours to judge.
 */
export function parseData(path: string, text: string, within?: string): unknown {
  const source = new Source({ path, text });
  try {
    if (!path.endsWith(".json")) return parseYaml(source);
    const data = parseJson(source);
    refuseRepeatedKeys(source, within);
    return data;
  } catch (error) {
    if (error instanceof LintError) throw error;
    throw refusal(source, error instanceof RangeError ? "It is nested too deeply" : messageOf(error));
  }
}
