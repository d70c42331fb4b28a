/** A flow of `build`, `review` and `gate`, for the examples of the rules on a flow. */
export const flowWith = ({
  name = "ship",
  build = "{ PASS: review }",
  gate = "{ PASS: null, FAIL: build }",
  more = "",
} = {}): string => `name: ${name}
nodes: [build, review, gate]
nodeTypes: { build: build, review: review, gate: gate }
edges:
  build: ${build}
  review: { PASS: gate }
  gate: ${gate}
${more}`;
