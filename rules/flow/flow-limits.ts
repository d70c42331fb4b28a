import type { Report } from "../../src/engine/rule.js";
import { defineRule } from "../../src/engine/rule.js";
import { nextEdge, soundEdges } from "../../src/flow/graph.js";
import type { Flow, Run } from "../../src/flow/types.js";
import { flowWith } from "./samples.js";

const after = (...moves: string[]): { text: string; run: { state: string } } => ({
  text: flowWith({ more: "limits: { maxLoopsPerEdge: 1 }" }),
  run: { state: JSON.stringify({ history: moves.map((nodeId) => ({ nodeId })) }) },
});

/** The first move that the flow does not allow. A limit of N allows N, and the start is no move. */
function firstRefusal(flow: Flow, { entry, moves, next }: Run): Report | undefined {
  const { maxLoopsPerEdge, maxNodeReentry, maxTotalSteps } = flow.limits;
  const edges = new Map(soundEdges(flow).map((edge) => [JSON.stringify([edge.from.name, edge.to?.name]), edge]));
  const asked = nextEdge(flow);
  const counts = new Map<unknown, number>();
  const count = (key: unknown): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) ?? 0;
  if (!flow.nodes.some(({ name }) => name === entry))
    return { node: flow, message: `The run starts at "${entry}", which is not one of the nodes` };
  for (const [at, to] of (asked?.to ? [...moves, asked.to.name] : moves).entries()) {
    const from = moves[at - 1] ?? entry;
    const edge = edges.get(JSON.stringify([from, to]));
    const fault =
      (!edge && "takes an edge that the flow lacks") ||
      (count(edge) > maxLoopsPerEdge && `goes past maxLoopsPerEdge (${maxLoopsPerEdge})`) ||
      (count(to) > maxNodeReentry && `goes past maxNodeReentry (${maxNodeReentry})`) ||
      (at >= maxTotalSteps && `goes past maxTotalSteps (${maxTotalSteps})`);
    if (fault)
      return {
        node: edge ?? flow,
        way: [from, to],
        message: `${at < moves.length ? `Move ${at + 1}` : "The next move"}, ${from} → ${to}, ${fault}`,
      };
  }
  return next !== null && !asked
    ? {
        node: flow,
        message: `"${moves.at(-1) ?? entry}" has no edge for the verdict ${next}`,
        hint: "Give a verdict that this node has an edge for.",
      }
    : undefined;
}

export default defineRule({
  meta: {
    description: "With `--state` or `--next`: the run takes an edge that the flow lacks, or goes past a limit.",
    reason: "Agents loop for as long as they are let. The limits are the flow's, never the state's.",
    level: "error",
    hint: "Stop the run and have a person decide how it goes on.",
    examples: {
      valid: [after("review", "gate", "build")],
      invalid: [after("review", "gate", "build", "review"), after("gate")],
    },
  },
  create: (context) => ({
    flow(flow) {
      const refusal = flow.run && firstRefusal(flow, flow.run);
      if (refusal) context.report(refusal);
    },
  }),
});
