import { posix } from "node:path";
import { onDemand } from "../../on-demand.js";
import { memoize, once, weakMemoize } from "../../text/collections.js";
import type { Project } from "./language.js";

interface Settings {
  name?: string;
  main?: string;
  extends?: string | string[];
  imports?: Record<string, unknown>;
  compilerOptions?: { baseUrl?: string; paths?: Record<string, string[]> };
}

const ENDINGS = ["", ".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".vue", ".svelte", ".json", ".d.ts"];

/** package.json and tsconfig.json, which may hold comments and trailing commas. A broken one resolves nothing. */
function parseSettings(text = "{}"): Settings {
  const tokens = [...onDemand.jsTokens()(text)]
    .filter(({ type }) => !/Comment|WhiteSpace|LineTerminator/.test(type))
    .map(({ value }) => value);
  try {
    return Object(
      JSON.parse(tokens.filter((token, at) => token !== "," || !/^[}\]]$/.test(tokens[at + 1] ?? "")).join("")),
    ) as Settings;
  } catch {
    return {};
  }
}

const folders = (path: string): string[] =>
  path === "." || path === "/" ? [] : [posix.dirname(path), ...folders(posix.dirname(path))];

const leaves = (value: unknown): string[] =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(leaves);

/** What a map of patterns with one `*` makes of a specifier. */
function mapped(specifier: string, patterns: Record<string, unknown> | undefined, folder: string): string[] {
  return Object.entries(patterns ?? {}).flatMap(([pattern, targets]) => {
    const [head = "", tail] = pattern.split("*");
    const matches = tail === undefined ? specifier === head : specifier.startsWith(head) && specifier.endsWith(tail);
    const middle = specifier.slice(head.length, specifier.length - (tail?.length ?? 0));
    return matches
      ? leaves(targets).map((target) =>
          posix.join(
            folder,
            target.replace("*", () => middle),
          ),
        )
      : [];
  });
}

/** Resolves a module specifier to a file of the project. A package resolves to its package.json. */
export const moduleResolver = weakMemoize(
  (project: Project): ((specifier: string, from: string) => string | undefined) => {
    const settings = memoize((path: string) => parseSettings(project.read(path)));
    const packages = once(() => new Map(project.named("package.json").map((path) => [settings(path).name, path])));

    function asFile(path: string): string | undefined {
      const stems = [path, path.replace(/\.[cm]?jsx?$/, ""), posix.join(path, "index")];
      const file = stems
        .flatMap((stem) => ENDINGS.map((ending) => stem + ending))
        .find((candidate) => project.has(candidate));
      // Build output is the product too, and is often absent from a fresh checkout.
      const manifest = posix.join(path.replace(/(?:^|\/)(?:dist|build|out)(?:\/.*)?$/, ""), "package.json");
      return file ?? (project.has(manifest) ? manifest : undefined);
    }

    function byTsconfig(specifier: string, config: string, depth = 0): string[] {
      const { compilerOptions, extends: parents = [] } = settings(config);
      const { baseUrl, paths } = compilerOptions ?? {};
      const folder = posix.join(posix.dirname(config), String(baseUrl ?? "."));
      const inherited = leaves(parents)
        .filter((parent) => parent.startsWith(".") && depth < 5)
        .map((parent) => posix.join(posix.dirname(config), parent.replace(/(?:\.json)?$/, ".json")));
      return [
        ...mapped(specifier, paths, folder),
        ...(baseUrl ? [posix.join(folder, specifier)] : []),
        ...inherited.flatMap((parent) => byTsconfig(specifier, parent, depth + 1)),
      ];
    }

    function byAlias(specifier: string, folder: string): string[] {
      // A bundler's config is code and is never run, so its aliases are known by their usual forms.
      const usual = /^(?:[@~#]\/?(?=src\/)|[@~#]\/|~(?=\w)|\$(?=lib)|(?=src\/))(.*)/.exec(specifier)?.[1];
      return [
        ...["tsconfig.json", "tsconfig.app.json", "jsconfig.json"].flatMap((name) =>
          byTsconfig(specifier, posix.join(folder, name)),
        ),
        ...mapped(specifier, settings(posix.join(folder, "package.json")).imports, folder),
        ...(usual ? [posix.join(folder, "src", usual), posix.join(folder, usual)] : []),
      ];
    }

    const inFolder = memoize((key: string): string | undefined => {
      const [from = "", specifier = ""] = key.split("\0");
      if (/^\.\.?(?:\/|$)/.test(specifier)) return asFile(posix.join(posix.dirname(from), specifier));
      if (specifier.startsWith("node:")) return undefined;
      const aliased = folders(from)
        .flatMap((folder) => byAlias(specifier, folder))
        .map(asFile)
        .find(Boolean);
      return aliased ?? packages().get(/^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "");
    });
    return (specifier, from) => inFolder(`${posix.dirname(from)}/-\0${specifier.replace(/\?.*/, "")}`);
  },
);
