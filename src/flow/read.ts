import { dirname, posix, resolve } from "node:path";
import { LintError, messageOf } from "../errors.js";
import type { FlowDefinition } from "../generated/flow.js";
import { onDemand } from "../on-demand.js";
import { explainSchemaError, firstSchemaFault } from "../schema-errors.js";
import { Source, type Input } from "../text/source.js";
import { didYouMean } from "../text/wording.js";
import { destination, isInside, MIB, readText } from "../workspace/files.js";
import { parsePositioned, type Positioned } from "./positions.js";
import { typingSlip } from "./slips.js";
import type { Flow, FlowFile, Limits, Run } from "./types.js";

export interface FlowOptions {
  /** The folder that the flow file must lie in. With it, symbolic links are followed, and a flow with no text is read. */
  base?: string | undefined;
  from?: string | undefined;
  to?: string | undefined;
  through?: string | undefined;
  /** The text of a state file. */
  state?: string | Input | undefined;
  /** The verdict on which to make one more move. */
  next?: string | undefined;
}

export const MAX_FLOW_BYTES = 4 * MIB;
const DEFAULT_LIMITS: Limits = { maxLoopsPerEdge: 3, maxNodeReentry: 5, maxTotalSteps: 25 };

function readRun({ state, next }: FlowOptions, entry: string): Run | null {
  if (state === undefined) return next === undefined ? null : { entry, moves: [], next };
  const { path, text } = typeof state === "string" ? { path: "the state", text: state } : state;
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new LintError("unreadable", `${path} is not JSON: ${messageOf(error)}`);
  }
  const validate = onDemand.validateFlowState();
  if (!validate(data))
    throw new LintError("unreadable", `${path} is not a flow state: ${firstSchemaFault(validate.errors)}`);
  return { entry: data.entryNode ?? entry, moves: data.history.map(({ nodeId }) => nodeId), next: next ?? null };
}

function readPassage({ from, to, through }: FlowOptions, nodes: readonly string[]): Flow["passage"] {
  if ((from ?? to ?? through) === undefined) return null;
  if (from === undefined || to === undefined || through === undefined)
    throw new LintError("usage", "--from, --to and --through go together");
  const unknown = [from, to, through].find((name) => !nodes.includes(name));
  if (unknown !== undefined)
    throw new LintError("usage", `the flow has no node "${unknown}".${didYouMean(unknown, nodes)}`);
  return { from, to, through };
}

function escapes(folder: string, flowPath: string, followsLinks: boolean): boolean {
  const plain = folder.replaceAll("\\", "/");
  if (/^(?:\/|~|[A-Za-z]:)/.test(plain) || /^\.\.(?:\/|$)/.test(posix.normalize(plain))) return true;
  const home = destination(dirname(resolve(flowPath)));
  // Not normalised first: `link/..` is the folder above the link's target.
  return followsLinks && !isInside(home, destination(`${home}/${plain}`));
}

function flowOf(source: Source, data: FlowDefinition, { spanAt }: Positioned, options: FlowOptions): Flow {
  const named =
    data.name === undefined
      ? { name: posix.basename(source.path).split(".")[0] ?? "", span: source.line(1) }
      : { name: data.name, span: spanAt(["name"]) };
  return {
    source,
    name: named,
    nodes: data.nodes.map((name, at) => ({ name, span: spanAt(["nodes", at]), type: data.nodeTypes[name] ?? "build" })),
    edges: Object.entries(data.edges).flatMap(([name, targets]) => {
      const from = { name, span: spanAt(["edges", name], true) };
      return Object.entries(targets).map(([verdict, to]) => {
        const span = spanAt(["edges", name, verdict]);
        return { from, verdict, to: to === null ? null : { name: to, span }, span };
      });
    }),
    limits: { ...DEFAULT_LIMITS, ...data.limits },
    folders: (["rolesDir", "protocolDir"] as const).flatMap((key) => {
      const name = data[key];
      return name === undefined
        ? []
        : [{ key, name, span: spanAt([key]), escapes: escapes(name, source.path, options.base !== undefined) }];
    }),
    passage: readPassage(options, data.nodes),
    run: readRun(options, data.nodes[0] ?? ""),
  };
}

export function readFlow({ path, text }: { path: string; text?: string }, options: FlowOptions): FlowFile {
  const { base } = options;
  if (text === undefined && base === undefined)
    throw new LintError("usage", "a flow needs its text, or a base to read it from");
  if (base !== undefined && !isInside(destination(resolve(base)), destination(resolve(path)))) {
    return { source: new Source({ path, text: "" }), isOutside: true, faults: [], flow: null };
  }
  if (Buffer.byteLength(text ?? "") > MAX_FLOW_BYTES)
    throw new LintError("too-large", `${path} is larger than 4 MiB, the limit for a flow`);
  const source = new Source({ path, text: text ?? readText(path, path, MAX_FLOW_BYTES) });
  const parsed = parsePositioned(source);
  const { data, spanAt } = parsed;
  const unfit = (faults: FlowFile["faults"]): FlowFile => ({ source, isOutside: false, faults, flow: null });
  const validate = onDemand.validateFlow();
  const slip = parsed.faults.length > 0 || !validate(data) ? typingSlip(source) : undefined;
  if (slip) return unfit([slip]);
  if (parsed.faults.length > 0) return unfit(parsed.faults);
  if (!validate(data))
    return unfit(
      (validate.errors ?? [])
        .slice(0, 100)
        .map(explainSchemaError)
        .map(({ at, isKey, message }) => ({ span: spanAt(at, isKey), message })),
    );
  // A node with no type could be a build that nothing reviews.
  const untyped = data.nodes.flatMap((name, at) =>
    Object.hasOwn(data.nodeTypes, name)
      ? []
      : [{ span: spanAt(["nodes", at]), message: `the node "${name}" has no entry in "nodeTypes".` }],
  );
  return untyped.length > 0 ? unfit(untyped) : { ...unfit([]), flow: flowOf(source, data, parsed, options) };
}
