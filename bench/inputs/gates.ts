import { times } from "./random.js";

export function addingPatch(files: Record<string, string>): string {
  return Object.entries(files)
    .map(([path, text]) => {
      const lines = text.replace(/\n$/, "").split("\n");
      return `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1,${lines.length} @@\n${lines.map((line) => `+${line}\n`).join("")}`;
    })
    .join("");
}

/** One file in five is a test of the file before it. */
export const changedFiles = (count: number): Record<string, string> =>
  Object.fromEntries(
    times(count, (at) => {
      const folder = `src/part${Math.floor(at / 100)}`;
      return at % 5 === 4
        ? [
            `${folder}/unit${at}.test.js`,
            `import { value } from "./unit${at - 1}.js";\ntest("value", () => value());\n`,
          ]
        : [`${folder}/unit${at}.js`, `export const value = () => ${at};\n`];
    }),
  );

export const junitReport = (count: number): string =>
  `<?xml version="1.0"?>\n<testsuites><testsuite name="all">\n${times(count, (at) => `<testcase classname="unit" name="case ${at}" time="0.01"/>\n`).join("")}</testsuite></testsuites>\n`;

/** A chain of builds and reviews, in which each review can send the work back. */
export function chainFlow(count: number): object {
  const nodes = times(count, (at) => `step-${at}`);
  const each = (make: (at: number) => unknown): object => Object.fromEntries(nodes.map((name, at) => [name, make(at)]));
  return {
    name: "chain",
    nodes,
    nodeTypes: each((at) => (at % 2 === 0 ? "build" : "review")),
    edges: each((at) => ({ PASS: nodes[at + 1] ?? null, ...(at % 2 === 1 && { FAIL: nodes[at - 1] }) })),
  };
}
