import type { FlowDefinition } from "../generated/flow.js";
import type { Source, Span } from "../text/source.js";

export interface Named {
  name: string;
  span: Span;
}

export interface FlowNode extends Named {
  type: FlowDefinition["nodeTypes"][string];
}

export interface Edge {
  from: Named;
  verdict: string;
  /** Null ends the flow. */
  to: Named | null;
  span: Span;
}

export interface Limits {
  maxLoopsPerEdge: number;
  maxNodeReentry: number;
  maxTotalSteps: number;
}

/** The moves of a run so far, and the verdict that it asks to move on. */
export interface Run {
  entry: string;
  moves: string[];
  next: string | null;
}

export interface Flow {
  source: Source;
  name: Named;
  /** The first is the entry. */
  nodes: FlowNode[];
  edges: Edge[];
  limits: Limits;
  /** `rolesDir` and `protocolDir`. */
  folders: (Named & { key: string; escapes: boolean })[];
  /** The run's question: does every way from one node to another pass a third? */
  passage: { from: string; to: string; through: string } | null;
  run: Run | null;
}

/** A flow file before it is known to hold a flow. */
export interface FlowFile {
  source: Source;
  /** Whether it lies outside the base, and so was not read. */
  isOutside: boolean;
  faults: { span: Span; message: string }[];
  flow: Flow | null;
}
