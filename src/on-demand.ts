/* eslint-disable @typescript-eslint/no-require-imports, @typescript-eslint/consistent-type-imports */

import type { ValidateFunction } from "ajv";
import type { OptionsSync, PublicExplorerSync } from "cosmiconfig";
import type { Config } from "./generated/config.js";
import type { FlowState } from "./generated/flow-state.js";
import type { FlowDefinition } from "./generated/flow.js";

interface ExplorerModule {
  ExplorerSync: new (
    options: Partial<OptionsSync> & { moduleName: string; metaConfigFilePath: null },
  ) => PublicExplorerSync;
}

// Start-up is most of a gate's cost and the library is synchronous, so what few runs need is required on first use.
export const onDemand = {
  ajv: () => require("ajv/dist/ajv.js") as typeof import("ajv"),
  jsTokens: () => require("js-tokens") as typeof import("js-tokens"),
  levenshtein: () => require("fastest-levenshtein") as typeof import("fastest-levenshtein"),
  diff: () => require("diff") as typeof import("diff"),
  picomatch: () => require("picomatch") as typeof import("picomatch"),
  saxes: () => require("saxes") as typeof import("saxes"),
  stringWidth: () => require("string-width") as typeof import("string-width"),
  tinyglobby: () => require("tinyglobby") as typeof import("tinyglobby"),
  yaml: () => require("yaml") as typeof import("yaml"),
  explorer: () => require("cosmiconfig/dist/ExplorerSync.js") as ExplorerModule,
  validateConfig: () => require("./generated/validate-config.cjs") as ValidateFunction<Config>,
  validateFlow: () => require("./generated/validate-flow.cjs") as ValidateFunction<FlowDefinition>,
  validateFlowState: () => require("./generated/validate-flow-state.cjs") as ValidateFunction<FlowState>,
};
