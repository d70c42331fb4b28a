import type { Document, Pair } from "yaml";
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

const spanOf = (node: unknown, source: Source): Span | undefined =>
  onDemand.yaml().isNode(node) && node.range ? source.span(node.range[0], node.range[1]).trim() : undefined;

/** A second key of one name would replace the first unseen. The parser's own check for that is quadratic. */
function keyFaults(document: Document, source: Source): FlowFile["faults"] {
  const { visit, isScalar } = onDemand.yaml();
  const faults: FlowFile["faults"] = [];
  const fault = (key: unknown, message: string): unknown =>
    faults.push({ span: spanOf(key, source) ?? source.line(1), message });
  visit(document, {
    Map(_, { items }) {
      for (const { key } of items)
        if (!isScalar(key)) fault(key, "a key must be plain text, not an alias, a list or a map.");
      for (const [{ key }] of repeats(items, (pair) => String(pair.key)))
        fault(key, `the key "${String(key)}" is given twice.`);
    },
  });
  return faults;
}

function locator({ contents }: Document, source: Source): Positioned["spanAt"] {
  const { isMap, isSeq } = onDemand.yaml();
  const pairsOf = memoize(
    (node: unknown) => new Map<string, Pair>(isMap(node) ? node.items.map((pair) => [String(pair.key), pair]) : []),
  );
  return (keys, isKey = false) => {
    let [node, span]: [unknown, Span] = [contents, source.line(1)];
    for (const [at, key] of keys.entries()) {
      const pair = pairsOf(node).get(String(key));
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      const showsKey = (isKey && at === keys.length - 1) || isMap(node) || isSeq(node);
      span = (showsKey ? spanOf(pair?.key, source) : undefined) ?? spanOf(node, source) ?? span;
    }
    return span;
  };
}

/** Parses YAML, of which JSON is a part, and keeps where each value stands. */
export function parsePositioned(source: Source): Positioned {
  const unparsed = (span: Span, cause: string): Positioned => ({
    data: undefined,
    faults: [{ span, message: `it does not parse: ${cause}` }],
    spanAt: () => span,
  });
  try {
    const document = onDemand
      .yaml()
      .parseDocument(source.text, { uniqueKeys: false, prettyErrors: false, logLevel: "error" });
    const [error] = document.errors;
    const [start = 0, end = 0] = error?.pos.map((offset) => Math.min(offset, source.text.length)) ?? [];
    if (error) return unparsed(source.span(start, end), error.message);
    return { data: document.toJS(), faults: keyFaults(document, source), spanAt: locator(document, source) };
  } catch (error) {
    return unparsed(source.line(1), error instanceof RangeError ? "it is nested too deeply" : messageOf(error));
  }
}
