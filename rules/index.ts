import type { AnyRule } from "../src/engine/rule.js";
import allowedPaths from "./changes/allowed-paths.js";
import changeExists from "./changes/change-exists.js";
import forbiddenPaths from "./changes/forbidden-paths.js";
import protectedConfig from "./changes/protected-config.js";
import testImports from "./changes/test-imports.js";
import testsPass from "./changes/tests-pass.js";
import highOutcomeCount from "./criteria/high-outcome-count.js";
import noFailureModes from "./criteria/no-failure-modes.js";
import noImpossibleToFail from "./criteria/no-impossible-to-fail.js";
import noPlaceholders from "./criteria/no-placeholders.js";
import noVagueOutcomes from "./criteria/no-vague-outcomes.js";
import outcomeIdsUnique from "./criteria/outcome-ids-unique.js";
import outcomesCount from "./criteria/outcomes-count.js";
import outcomesExist from "./criteria/outcomes-exist.js";
import outcomesUnique from "./criteria/outcomes-unique.js";
import pipelineE2ETrigger from "./criteria/pipeline-e2e-trigger.js";
import qualitySection from "./criteria/quality-section.js";
import scopeEmpty from "./criteria/scope-empty.js";
import scopeSection from "./criteria/scope-section.js";
import tierSection from "./criteria/tier-section.js";
import verificationExists from "./criteria/verification-exists.js";
import verificationMapped from "./criteria/verification-mapped.js";
import verificationNotManual from "./criteria/verification-not-manual.js";
import verificationOrphan from "./criteria/verification-orphan.js";
import buildIsReviewed from "./flow/build-is-reviewed.js";
import flowEdges from "./flow/flow-edges.js";
import flowLimits from "./flow/flow-limits.js";
import flowNames from "./flow/flow-names.js";
import flowPaths from "./flow/flow-paths.js";
import flowReachable from "./flow/flow-reachable.js";
import flowReservedName from "./flow/flow-reserved-name.js";
import flowSchema from "./flow/flow-schema.js";
import flowTerminates from "./flow/flow-terminates.js";
import mustPassThrough from "./flow/must-pass-through.js";
import challengeComplete from "./review/challenge-complete.js";
import citationExists from "./review/citation-exists.js";
import citationQuote from "./review/citation-quote.js";
import countMatches from "./review/count-matches.js";
import findingFix from "./review/finding-fix.js";
import findingLocation from "./review/finding-location.js";
import findingReasoning from "./review/finding-reasoning.js";
import noHedging from "./review/no-hedging.js";
import noRationalization from "./review/no-rationalization.js";
import reviewCitations from "./review/review-citations.js";
import reviewConclusion from "./review/review-conclusion.js";
import reviewDepth from "./review/review-depth.js";
import severityInflation from "./review/severity-inflation.js";
import unreadSeverity from "./review/unread-severity.js";
import verdictConsistent from "./review/verdict-consistent.js";
import changeCoverage from "./round/change-coverage.js";
import consensusUnchallenged from "./round/consensus-unchallenged.js";
import devilsAdvocateRequired from "./round/devils-advocate-required.js";
import maxRounds from "./round/max-rounds.js";
import minReviews from "./round/min-reviews.js";
import noIdenticalReviews from "./round/no-identical-reviews.js";
import noOscillation from "./round/no-oscillation.js";
import noSelfReview from "./round/no-self-review.js";
import outcomesReviewed from "./round/outcomes-reviewed.js";
import requiredRoles from "./round/required-roles.js";
import reviewOverlap from "./round/review-overlap.js";
import rolesDistinct from "./round/roles-distinct.js";

/** In the order in which they are listed and put to an agent. */
export const builtInRules: Record<string, AnyRule> = {
  "outcomes-exist": outcomesExist,
  "outcomes-count": outcomesCount,
  "verification-exists": verificationExists,
  "verification-mapped": verificationMapped,
  "quality-section": qualitySection,
  "scope-section": scopeSection,
  "tier-section": tierSection,
  "no-vague-outcomes": noVagueOutcomes,
  "no-impossible-to-fail": noImpossibleToFail,
  "verification-not-manual": verificationNotManual,
  "outcomes-unique": outcomesUnique,
  "scope-empty": scopeEmpty,
  "no-failure-modes": noFailureModes,
  "high-outcome-count": highOutcomeCount,
  "outcome-ids-unique": outcomeIdsUnique,
  "no-placeholders": noPlaceholders,
  "verification-orphan": verificationOrphan,
  "pipeline-e2e-trigger": pipelineE2ETrigger,
  "review-conclusion": reviewConclusion,
  "review-depth": reviewDepth,
  "review-citations": reviewCitations,
  "finding-location": findingLocation,
  "finding-fix": findingFix,
  "finding-reasoning": findingReasoning,
  "count-matches": countMatches,
  "verdict-consistent": verdictConsistent,
  "unread-severity": unreadSeverity,
  "challenge-complete": challengeComplete,
  "citation-exists": citationExists,
  "citation-quote": citationQuote,
  "no-hedging": noHedging,
  "no-rationalization": noRationalization,
  "severity-inflation": severityInflation,
  "min-reviews": minReviews,
  "no-identical-reviews": noIdenticalReviews,
  "review-overlap": reviewOverlap,
  "roles-distinct": rolesDistinct,
  "required-roles": requiredRoles,
  "no-self-review": noSelfReview,
  "devils-advocate-required": devilsAdvocateRequired,
  "consensus-unchallenged": consensusUnchallenged,
  "outcomes-reviewed": outcomesReviewed,
  "change-coverage": changeCoverage,
  "no-oscillation": noOscillation,
  "max-rounds": maxRounds,
  "change-exists": changeExists,
  "allowed-paths": allowedPaths,
  "forbidden-paths": forbiddenPaths,
  "protected-config": protectedConfig,
  "test-imports": testImports,
  "tests-pass": testsPass,
  "flow-schema": flowSchema,
  "flow-names": flowNames,
  "flow-reserved-name": flowReservedName,
  "flow-paths": flowPaths,
  "flow-edges": flowEdges,
  "flow-reachable": flowReachable,
  "flow-terminates": flowTerminates,
  "build-is-reviewed": buildIsReviewed,
  "must-pass-through": mustPassThrough,
  "flow-limits": flowLimits,
};
