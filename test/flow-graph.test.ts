import fc from "fast-check";
import { Linter, type FlowOptions } from "opc-lint";
import { expect, test } from "vitest";

type Stop = string | null;
interface Graph {
  nodes: string[];
  nodeTypes: Record<string, string>;
  edges: Record<string, Record<string, Stop>>;
}

const SETTINGS = { seed: 1, numRuns: 300 };
// Some are names that a plain object or YAML would take for something else.
const NAMES = ["a", "constructor", "null", "7", "__proto__", "end"];
const VERDICTS = ["PASS", "FAIL", "ITERATE"];
const linter = new Linter();

const graphs = (...strangers: string[]): fc.Arbitrary<Graph> =>
  fc.shuffledSubarray(NAMES, { minLength: 1 }).chain((nodes) => {
    const forEach = <Value>(value: fc.Arbitrary<Value>) =>
      fc.tuple(...nodes.map(() => value)).map((values) => Object.fromEntries(nodes.map((n, at) => [n, values[at]!])));
    return fc.record({
      nodes: fc.constant(nodes),
      nodeTypes: forEach(fc.constantFrom("build", "review", "gate", "execute", "discussion")),
      edges: forEach(fc.dictionary(fc.constantFrom(...VERDICTS), fc.constantFrom<Stop>(...nodes, ...strangers, null))),
    });
  });

const lint = (graph: object, options: FlowOptions = {}, by = linter) =>
  by.flow({ path: "random.json", text: JSON.stringify(graph) }, options);

const said = (rule: string, graph: Graph, options?: FlowOptions) =>
  lint(graph, options).messages.flatMap(({ ruleId, message }) => (ruleId === rule ? [message] : []));
const subjectOf = (message: string) => /"(.*?)"/.exec(message)![1]!;
const wayOf = (message: string) =>
  message
    .split(": ")[1]!
    .split(" → ")
    .map((stop) => (stop === "(end)" ? null : stop));

/** Every way that starts with these stops and repeats none. */
function ways(graph: Graph, ...way: Stop[]): Stop[][] {
  const last = way.at(-1)!;
  const onward = last === null ? [] : Object.values(graph.edges[last]!);
  const fresh = onward.filter((stop) => !way.includes(stop) && (stop === null || graph.nodes.includes(stop)));
  return [way, ...fresh.flatMap((stop) => ways(graph, ...way, stop))];
}
const shortest = (all: Stop[][]) => all.filter((way) => all.every((other) => other.length >= way.length));

test("flow-edges reports each edge to a node that is not listed", () => {
  fc.assert(
    fc.property(graphs("ghost"), (graph) => {
      const targets = Object.values(graph.edges).flatMap((edges) => Object.values(edges));
      expect(said("flow-edges", graph).map(subjectOf)).toEqual(targets.filter((to) => to === "ghost"));
    }),
    SETTINGS,
  );
});

test("flow-reachable reports the nodes on no way from the entry", () => {
  fc.assert(
    fc.property(graphs("ghost"), (graph) => {
      const reached = ways(graph, graph.nodes[0]!).flat();
      expect(said("flow-reachable", graph).map(subjectOf)).toEqual(graph.nodes.filter((n) => !reached.includes(n)));
    }),
    SETTINGS,
  );
});

test("flow-terminates reports the nodes with no way to an end", () => {
  fc.assert(
    fc.property(graphs("ghost"), (graph) => {
      const trapped = graph.nodes.filter((node) => !ways(graph, node).flat().includes(null));
      expect(said("flow-terminates", graph).map(subjectOf)).toEqual(trapped);
    }),
    SETTINGS,
  );
});

test("build-is-reviewed spells a shortest unreviewed way for each build that has one", () => {
  fc.assert(
    fc.property(graphs(), (graph) => {
      const unreviewed = (node: string) =>
        ways(graph, node).filter(
          (way) => way.at(-1) === null && way.every((n) => !n || graph.nodeTypes[n] !== "review"),
        );
      const messages = said("build-is-reviewed", graph);
      expect(messages.map(subjectOf)).toEqual(
        graph.nodes.filter((node) => graph.nodeTypes[node] === "build" && unreviewed(node).length > 0),
      );
      for (const message of messages) expect(shortest(unreviewed(subjectOf(message)))).toContainEqual(wayOf(message));
    }),
    SETTINGS,
  );
});

test("must-pass-through spells a shortest way around the node, exactly when there is one", () => {
  fc.assert(
    fc.property(graphs(), fc.nat(), fc.nat(), (graph, ...picks) => {
      const [from, through] = picks.map((pick) => graph.nodes[pick % graph.nodes.length]!) as [string, string];
      for (const to of graph.nodes) {
        const around = ways(graph, from).filter((way) => way.at(-1) === to && !way.includes(through));
        const messages = said("must-pass-through", graph, { from, to, through });
        expect(messages).toHaveLength(Math.min(around.length, 1));
        for (const message of messages) expect(shortest(around)).toContainEqual(wayOf(message));
      }
    }),
    SETTINGS,
  );
});

test("flow-limits refuses the first move that a recount of the run refuses, and else gives the target", () => {
  const limitsOnly = new Linter({
    rules: { "flow-reachable": "off", "flow-terminates": "off", "build-is-reviewed": "off" },
  });
  const limits = fc.record({ maxLoopsPerEdge: fc.nat(4), maxNodeReentry: fc.nat(5), maxTotalSteps: fc.nat(9) });
  const picks = fc.array(fc.nat(99), { maxLength: 10 });
  const seen = new Set<string>();
  fc.assert(
    fc.property(
      graphs(),
      limits,
      fc.nat(),
      picks,
      fc.constantFrom(...VERDICTS),
      (graph, limits, start, picks, next) => {
        // Most moves follow an edge, so that runs get as far as the limits.
        const run = [graph.nodes[start % graph.nodes.length]!];
        for (const pick of picks) {
          const onward = Object.values(graph.edges[run.at(-1)!]!).filter((stop) => stop !== null);
          const choices = pick % 10 === 9 ? graph.nodes : onward;
          if (choices.length > 0) run.push(choices[pick % choices.length]!);
        }
        const target = graph.edges[run.at(-1)!]![next];
        const stops = target ? [...run, target] : run;
        const moves = stops.slice(1).map((to, at) => ({ from: stops[at]!, to }));
        const faults = moves.map(({ from, to }, at) => {
          const arrivals = moves.slice(0, at + 1).filter((move) => move.to === to);
          if (!Object.values(graph.edges[from]!).includes(to)) return "lacks";
          if (arrivals.filter((move) => move.from === from).length > limits.maxLoopsPerEdge) return "maxLoopsPerEdge";
          if (arrivals.length > limits.maxNodeReentry) return "maxNodeReentry";
          return at + 1 > limits.maxTotalSteps ? "maxTotalSteps" : undefined;
        });
        const first = faults.findIndex(Boolean);
        const fault = faults[first] ?? (target === undefined ? "no edge for the verdict" : undefined);
        const move = first < 0 ? "" : first + 1 < run.length ? `^Move ${first + 1},` : "^The next move,";
        seen.add(fault ?? (target ? "target" : "end"));

        const state = JSON.stringify({ entryNode: run[0], history: run.slice(1).map((nodeId) => ({ nodeId })) });
        const result = lint({ ...graph, limits }, { state, next }, limitsOnly);
        expect(result.messages.map(({ message }) => message)).toEqual(
          fault ? [expect.stringMatching(`${move}.*${fault}`)] : [],
        );
        expect(result.target).toBe(fault ? undefined : target);
      },
    ),
    { ...SETTINGS, numRuns: 1000 },
  );
  expect(seen.size, "five kinds of refusal, a target and an end").toBe(7);
});
