import { details } from "../engine/result.js";
import { LintError } from "../errors.js";
import type { Result } from "../generated/result.js";
import { printable } from "../text/escape.js";

/** Mermaid reads `#60;` as a character, so no name can become markup. */
const quoted = (text: string): string =>
  `"${printable(text).replace(/[^\w \u00a0-\uffff-]/g, (character) => `#${character.charCodeAt(0)};`) || " "}"`;

/** Draws a flow. The ways that rules reported are thick and red. */
export function mermaid(result: Result): string {
  if (result.command !== "flow") throw new LintError("usage", "the mermaid format draws only a flow");
  const drawn = details.get(result)?.flow;
  if (!drawn) return `flowchart TD\n  fault[${quoted(result.messages[0]?.message ?? "There is no flow to draw")}]\n`;
  const {
    flow: { nodes, edges },
    ways,
  } = drawn;
  const stops = [
    ...new Set([...nodes.map(({ name }) => name), ...edges.flatMap(({ from, to }) => [from.name, to?.name ?? null])]),
  ];
  const ids = new Map(stops.map((stop, at) => [stop, `n${at}`]));
  const types = new Map<string | null, string>(nodes.map(({ name, type }) => [name, type]));
  const shape = (stop: string | null): string =>
    stop === null
      ? '(["end"])'
      : types.get(stop) === "gate"
        ? `{${quoted(stop)}}`
        : types.get(stop) === "review"
          ? `[[${quoted(stop)}]]`
          : `[${quoted(stop)}]`;
  const offending = new Set(
    ways.flatMap((way) => way.slice(1).map((stop, at) => `${ids.get(way[at] ?? null)} ${ids.get(stop)}`)),
  );
  const links = edges.map(({ from, to, verdict }) => {
    const [start, end] = [ids.get(from.name), ids.get(to?.name ?? null)];
    const isOffending = offending.has(`${start} ${end}`);
    return { isOffending, text: `${start} ${isOffending ? "==>" : "-->"}|${quoted(verdict)}| ${end}` };
  });
  const marked = links.flatMap(({ isOffending }, at) => (isOffending ? [at] : []));
  const lines = [
    ...stops.map((stop) => ids.get(stop) + shape(stop)),
    ...links.map(({ text }) => text),
    ...(marked.length > 0 ? [`linkStyle ${marked.join(",")} stroke:red`] : []),
  ];
  return `flowchart TD\n${lines.map((line) => `  ${line}\n`).join("")}`;
}
