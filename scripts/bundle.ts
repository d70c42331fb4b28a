import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build, type BuildOptions, type Metafile, type Plugin } from "esbuild";

const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  metafile: true,
  logLevel: "warning",
} satisfies BuildOptions;

/** Node takes milliseconds to load each of these, and most runs use none. */
const lazyBuiltIns: Plugin = {
  name: "lazy-built-ins",
  setup(bundler) {
    bundler.onResolve(
      { filter: /^(?:node:)?(?:child_process|crypto|fs\/promises|os|module|v8|worker_threads)$/ },
      ({ path, namespace }) =>
        namespace === "lazy" ? { path, external: true } : { path: path.replace("node:", ""), namespace: "lazy" },
    );
    bundler.onLoad({ filter: /./, namespace: "lazy" }, async ({ path }) => {
      const names = Object.keys((await import(`node:${path}`)) as object).filter((name) => name !== "default");
      return {
        contents: `for (const name of ${JSON.stringify(names)}) Object.defineProperty(exports, name, { enumerable: true, get: () => require("node:${path}")[name] });`,
      };
    });
  },
};

/**
 * Node 20 gives each object of the form `{ ...a, b }` a hidden class of its own, and the Markdown tree's builder makes
 * one for every token. A first key avoids that; the later key of the same name still gives the value.
 */
const sharedHiddenClass: Plugin = {
  name: "shared-hidden-class",
  setup(bundler) {
    bundler.onLoad({ filter: /mdast-util-from-markdown.lib.index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\.\.\.context,(?=\s*sliceSerialize:)/g, "sliceSerialize: null, $&"),
    }));
  },
};

/** One script that evaluates to a function of `require`, which is the form that the launcher caches. It is ASCII. */
const commandLine: BuildOptions = {
  entryPoints: { cli: "src/cli/main.ts" },
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  minify: true,
  legalComments: "none",
  plugins: [lazyBuiltIns, sharedHiddenClass],
  // The compiler is needed only for a plugin's options, and cosmiconfig's own loaders never.
  external: ["ajv/dist/ajv.js", "#supervisor", "typescript", "js-yaml", "parse-json", "import-fresh"],
  banner: { js: "(function (require) { const module = {};" },
  footer: { js: "return module.exports; })" },
};

const programs: BuildOptions = {
  entryPoints: {
    "opc-lint": "src/cli/launcher.ts",
    supervisor: "src/workspace/supervisor.ts",
    action: "src/cli/action.ts",
  },
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  banner: { js: "#!/usr/bin/env node" },
  logOverride: { "commonjs-variable-in-esm": "silent" },
};

/** The Markdown parser is some 150 modules, which take five times as long to import as one bundle. */
const library: BuildOptions = {
  entryPoints: ["src/index.ts", "src/adapters/eslint.ts", "src/adapters/remark.ts"].map((file) => ({
    in: file,
    out: file.replace(/^.*\/|\.ts$/g, ""),
  })),
  format: "esm",
  splitting: true,
  minifyWhitespace: true,
  legalComments: "none",
  lineLimit: 200,
  plugins: [sharedHiddenClass],
  external: [
    "ajv/dist/ajv.js",
    "#supervisor",
    "cosmiconfig",
    "diff",
    "fastest-levenshtein",
    "js-tokens",
    "picomatch",
    "saxes",
    "tinyglobby",
    "yaml",
    "eslint",
    "@eslint/markdown",
  ],
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
};

function licences(metafiles: Metafile[]): string {
  const folders = metafiles.flatMap(({ inputs }) =>
    Object.keys(inputs).flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
  );
  return [...new Set(folders)]
    .sort()
    .map((folder) => {
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8")) as Record<string, string>;
      return `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
    })
    .join("\n\n----\n\n");
}

export async function bundle(): Promise<void> {
  const results = await Promise.all(
    [commandLine, programs, library].map((options) => build({ ...options, ...common, outdir: "dist" })),
  );
  // esbuild leaves regular expressions as they are written, and one-byte source is read and hashed faster.
  const ascii = readFileSync("dist/cli.cjs", "utf8").replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  writeFileSync("dist/cli.cjs", ascii);
  writeFileSync("dist/third-party-licenses.txt", licences(results.map(({ metafile }) => metafile)));
}
