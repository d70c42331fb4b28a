import { groupBy } from "../text/collections.js";
import type { Edge, Flow } from "./types.js";

/** A node's name, or null for the end of the flow. */
export type Stop = string | null;

/** The edges between listed nodes. Any other edge is a fault, and leads nowhere. */
export function soundEdges({ nodes, edges }: Flow): Edge[] {
  const listed = new Set(nodes.map(({ name }) => name));
  return edges.filter(({ from, to }) => listed.has(from.name) && (!to || listed.has(to.name)));
}

/**
 * Breadth first from one stop, along the edges or against them. The result maps each stop that was reached to the
 * one that it was reached from, so it holds a shortest way to each.
 */
export function search(
  flow: Flow,
  start: Stop,
  direction: "forwards" | "backwards",
  avoids: (stop: Stop) => boolean = () => false,
): Map<Stop, Stop> {
  const steps = soundEdges(flow).map(({ from, to }): Stop[] => [from.name, to?.name ?? null]);
  const [near, far] = direction === "forwards" ? [0, 1] : [1, 0];
  const stepsFrom = groupBy(steps, (step) => step[near]);
  const reached = new Map<Stop, Stop>(avoids(start) ? [] : [[start, start]]);
  for (const stop of reached.keys()) {
    for (const step of stepsFrom.get(stop) ?? []) {
      const next = step[far] ?? null;
      if (!reached.has(next) && !avoids(next)) reached.set(next, stop);
    }
  }
  return reached;
}

/** The stops from one that a search reached back to its start, at most `limit` of them. */
export function trace(reached: ReadonlyMap<Stop, Stop>, from: Stop, limit = Infinity): Stop[] {
  const way = [from];
  for (let stop = from; reached.has(stop) && reached.get(stop) !== stop && way.length < limit; way.push(stop))
    stop = reached.get(stop) ?? null;
  return way;
}

export const spell = (way: readonly Stop[]): string => way.map((stop) => stop ?? "(end)").join(" → ");

/** The edge that the run asks to take next, if the flow has it. */
export function nextEdge(flow: Flow): Edge | undefined {
  const { run } = flow;
  return soundEdges(flow).find(
    ({ from, verdict }) => from.name === (run?.moves.at(-1) ?? run?.entry) && verdict === run?.next,
  );
}
