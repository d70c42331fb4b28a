import { join } from "node:path";
import type { Criteria } from "../criteria/types.js";
import { LintError, messageOf } from "../errors.js";
import type { Stop } from "../flow/graph.js";
import type { Message } from "../generated/result.js";
import type { Codebase } from "../review/codebase.js";
import type { Review } from "../review/types.js";
import type { Lexicon } from "../text/lexicon.js";
import { Span } from "../text/source.js";
import type { RuleSet } from "./rule-set.js";
import type { Nodes, Report, Visitors } from "./rule.js";

/** The nodes that one pass visits, by visitor. */
export type Visit = { [Name in keyof Nodes]?: readonly Nodes[Name][] };

type Position = Pick<Message, "path" | "line" | "column" | "endLine" | "endColumn">;

function positionOf(node: Report["node"]): Position {
  const span =
    !node || node instanceof Span
      ? node
      : "span" in node
        ? node.span
        : "source" in node
          ? node.source.line(1)
          : undefined;
  if (span) {
    const [start, end] = [span.source.pointAt(span.start), span.source.pointAt(span.end)];
    return { path: span.source.path, ...start, endLine: end.line, endColumn: end.column };
  }
  const path = node && "path" in node ? node.path : null;
  const first = path === null ? null : 1;
  return { path, line: first, column: first, endLine: first, endColumn: first };
}

/** The rules that comments switch off, by line; an empty list stands for all. */
function disabledLines(comments: readonly Span[]): Map<number, string[]> {
  return new Map(
    comments.flatMap(({ raw, source, end }) => {
      const rules = /^<!--\s*opc-lint-disable-next-line\b([^]*)-->$/.exec(raw)?.[1]?.split(" -- ")[0];
      return rules === undefined
        ? []
        : [[source.pointAt(end).line + 1, rules.split(/[\s,]+/).filter(Boolean)] as const];
    }),
  );
}

/** It reports findings that would otherwise go unseen, so no comment may hide it. */
const NEVER_DISABLED = "unread-severity";

/** One call of the linter: it runs the rules and gathers their messages. */
export class Run {
  readonly messages: Message[] = [];
  readonly ways: Stop[][] = [];

  constructor(
    private readonly rules: RuleSet,
    private readonly words: Lexicon,
    private readonly inlineConfig: boolean,
    private readonly codebase: Codebase | null = null,
  ) {}

  criteria(criteria: Criteria): void {
    this.visit(
      { criteria: [criteria], outcome: criteria.outcomes, verification: criteria.verifications },
      criteria.source.path,
      criteria,
    );
  }

  review(review: Review): void {
    const citation = review.citations.filter(({ line, fenced }) => line !== null && !fenced);
    this.visit({ review: [review], finding: review.openFindings, citation }, review.source.path, review);
  }

  /** `path` picks the rules' options; each message gets the level for its own path. */
  visit(visit: Visit, path: string | null = null, document?: Criteria | Review): void {
    const disabled = disabledLines(this.inlineConfig ? (document?.comments ?? []) : []);
    const visited = Object.entries(visit) as [keyof Nodes, readonly unknown[]][];
    for (const { id, rule, options, level } of this.rules.for(path).values()) {
      const isForOtherDialect =
        document?.kind === "criteria" && rule.meta?.dialects?.includes(document.dialect) === false;
      if (isForOtherDialect || (path === null ? !this.rules.isUsed(id) : level === "off")) continue;
      const report = ({ node, message, hint = rule.meta?.hint ?? "", way }: Report): void => {
        const position = positionOf(node ?? document);
        const given =
          position.path === path
            ? level
            : this.rules.for(position.path && join(visit.change?.[0]?.root ?? ".", position.path)).get(id)?.level;
        const off = id === NEVER_DISABLED ? undefined : disabled.get(position.line ?? 0);
        if (given === "off" || off?.length === 0 || off?.includes(id)) return;
        this.messages.push({
          ruleId: id,
          severity: given === "warn" ? "warning" : "error",
          message: String(message),
          hint,
          ...position,
        });
        if (way) this.ways.push(way);
      };
      try {
        const visitors: Visitors = rule.create({ options, words: this.words, codebase: this.codebase, report });
        for (const [name, nodes] of visited) {
          if (visitors[name]) for (const node of nodes) visitors[name](node as never);
        }
      } catch (error) {
        throw error instanceof LintError
          ? error
          : new LintError("internal", `the rule ${id} failed${path ? ` on ${path}` : ""}: ${messageOf(error)}`);
      }
    }
  }
}
