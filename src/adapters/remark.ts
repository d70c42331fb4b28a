import { resolve } from "node:path";
import type { Plugin } from "unified";
import type { LinterConfig } from "../engine/linter.js";
import { LintError } from "../errors.js";
import { printable } from "../text/escape.js";
import { configOf, documentKind, placedMessages, type DocumentKind, type Settings } from "./documents.js";

export interface Options extends Settings {
  /** Lints every file as this. By default a file's name tells, and a text with no name is criteria. */
  kind?: DocumentKind | undefined;
  plugins?: LinterConfig["plugins"];
}

/** Reports as vfile messages. It reads the file's text, so no other plugin's change to the tree moves a place. */
const remarkOpcLint: Plugin<[(Options | null)?]> = (given) => {
  const options = given ?? {};
  if (![undefined, "criteria", "review"].includes(options.kind))
    throw new LintError("usage", 'kind must be "criteria" or "review"');
  return (_tree, file) => {
    const found = configOf(options, file.cwd);
    const config = { ...found, plugins: [...(found.plugins ?? []), ...(options.plugins ?? [])] };
    const kind = options.kind ?? (file.path ? documentKind(resolve(file.cwd, file.path), config) : "criteria");
    if (!kind) return;
    const document = { path: file.path || "stdin.md", text: String(file), cwd: file.cwd };
    for (const { ruleId, severity, message, hint, place } of placedMessages(kind, document, { ...options, config })) {
      const reported = file.message(printable(message), { place, ruleId, source: "opc-lint" });
      reported.fatal = severity === "error";
      reported.note = printable(hint) || undefined;
    }
  };
};

export default remarkOpcLint;
