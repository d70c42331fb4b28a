import type { Pair } from "yaml";
import { messageOf } from "../errors.js";
import { onDemand } from "../on-demand.js";
import { memoize, repeats } from "../text/collections.js";
import type { Source, Span } from "../text/source.js";
import type { FlowFile } from "./types.js";

export interface Positioned {
  data: unknown;
  faults: FlowFile["faults"];
  /** Where a value stands, or with `isKey` its key; failing that, the nearest thing above it. */
  spanAt: (keys: readonly (string | number)[], isKey?: boolean) => Span;
}

/** Parses YAML, of which JSON is a part, and keeps where each value stands. */
export function parsePositioned(source: Source): Positioned {
  const { parseDocument, isMap, isSeq, isNode, visit } = onDemand.yaml();
  const spanOf = (node: unknown): Span | undefined =>
    isNode(node) && node.range ? source.span(node.range[0], node.range[1]).trim() : undefined;
  // The parser's own check for repeated keys is quadratic.
  const document = parseDocument(source.text, { uniqueKeys: false, prettyErrors: false, logLevel: "error" });
  const faults = document.errors
    .slice(0, 1)
    .map(({ pos, message }) => ({
      span: source.span(Math.min(pos[0], source.text.length), Math.min(pos[1], source.text.length)),
      message: `it does not parse: ${message}`,
    }));
  let data: unknown;
  try {
    visit(document, {
      Map(_, { items }) {
        for (const [{ key }] of repeats(items, (pair) => String(pair.key)))
          faults.push({ span: spanOf(key) ?? source.line(1), message: `the key "${String(key)}" is given twice.` });
      },
    });
    data = document.toJS();
  } catch (error) {
    faults.push({ span: source.line(1), message: `it does not parse: ${messageOf(error)}` });
  }
  const pairsOf = memoize(
    (node: unknown) => new Map<string, Pair>(isMap(node) ? node.items.map((pair) => [String(pair.key), pair]) : []),
  );
  const spanAt: Positioned["spanAt"] = (keys, isKey = false) => {
    let [node, span]: [unknown, Span] = [document.contents, source.line(1)];
    for (const [at, key] of keys.entries()) {
      const pair = pairsOf(node).get(String(key));
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      const showsKey = (isKey && at === keys.length - 1) || isMap(node) || isSeq(node);
      span = (showsKey ? spanOf(pair?.key) : undefined) ?? spanOf(node) ?? span;
    }
    return span;
  };
  return { data, faults, spanAt };
}
