export { loadConfig } from "./config/load.js";
export { Linter } from "./engine/linter.js";
export { RuleTester } from "./engine/rule-tester.js";
export { defineRule } from "./engine/rule.js";
export { LintError } from "./errors.js";
export { format } from "./format/index.js";

export type { Change, ChangedFile, TestRun } from "./changes/types.js";
export type { Config, Level, RuleSetting } from "./config/types.js";
export type { Criteria, Outcome, Verification } from "./criteria/types.js";
export type {
  ChangesOptions,
  CriteriaOptions,
  FlowOptions,
  LinterConfig,
  LintOptions,
  ReportOptions,
  VerifyOptions,
} from "./engine/linter.js";
export type { RuleDescription } from "./engine/rule-list.js";
export type { RuleTests } from "./engine/rule-tester.js";
export type { Plugin, Rule, RuleContext, Visitors } from "./engine/rule.js";
export type { ErrorCode } from "./errors.js";
export type { Flow } from "./flow/types.js";
export type { FormatName, FormatOptions } from "./format/types.js";
export type {
  CriteriaDocument,
  Message,
  NextStep,
  ReportedFinding,
  Result,
  ReviewDocument,
} from "./generated/result.js";
export type { PromptOptions } from "./prompt/prompt.js";
export type { Round } from "./review/round.js";
export type { Citation, Finding, Review, Severity } from "./review/types.js";
export type { Input, Span } from "./text/source.js";
