import { describe, expect, it } from "vitest";
import { folderWith } from "./support/project.js";
import { readReview, verify } from "./support/samples.js";

const locationOf = (place) => readReview(`🔴 The charge is retried, see ${place} for the loop\n`).findings[0].location;

it.each([
  ["src/pay.ts:12", "src/pay.ts", 12, 12],
  ["`src/pay.ts:12–20`", "src/pay.ts", 12, 20],
  ["(src/pay.ts:12:5)", "src/pay.ts", 12, 12],
  ["**src/pay.ts:12**,", "src/pay.ts", 12, 12],
  ["[the retry](src/pay.ts#L12-L20)", "src/pay.ts", 12, 20],
  ["[the retry](https://github.com/shop/shop/blob/3f2a1c9/src/pay.ts#L12)", "src/pay.ts", 12, 12],
  ["`src/pay.ts` (lines 12-20)", "src/pay.ts", 12, 20],
  ["src/pay.ts(line 12)", "src/pay.ts", 12, 12],
  ["line 12 of `src/pay.ts`", "src/pay.ts", 12, 12],
  ["`src/pay.ts` 第 12 行", "src/pay.ts", 12, 12],
  ["位于src/pay.ts:12处", "src/pay.ts", 12, 12],
  ["文档/说明.md:3", "文档/说明.md", 3, 3],
  ["`docs/user guide/intro.md:3`", "docs/user guide/intro.md", 3, 3],
  ["shop/__init__.py:3", "shop/__init__.py", 3, 3],
  ["app/(shop)/[id]/page.tsx:9", "app/(shop)/[id]/page.tsx", 9, 9],
  ["api/[...path].ts:9", "api/[...path].ts", 9, 9],
  ["routes/+page.svelte:2", "routes/+page.svelte", 2, 2],
  ["src\\pay\\Charge.cs:4", "src/pay/Charge.cs", 4, 4],
  ["C:\\shop\\pay.cs:4", "C:/shop/pay.cs", 4, 4],
  ["Makefile:4", "Makefile", 4, 4],
  ["docker/Dockerfile.dev:4", "docker/Dockerfile.dev", 4, 4],
  [".env:2", ".env", 2, 2],
  [".gitignore:2", ".gitignore", 2, 2],
  ["bin/deploy:7", "bin/deploy", 7, 7],
  ["ledger.cob:70", "ledger.cob", 70, 70],
  ["`src/pay.ts`", "src/pay.ts", null, null],
  ["`src/pay.ts` (120 lines)", "src/pay.ts", null, null],
])("%s is a citation", (place, file, line, endLine) => expect(locationOf(place)).toEqual({ file, line, endLine }));

it.each([
  "localhost:3000",
  "example.com:443",
  "db.internal:5432",
  "https://example.com/a.js:80",
  "node:20",
  "Node.js:20",
  "ghcr.io/shop/api:3",
  "12:30",
  "4.5:1",
  "10.0.0.1:8080",
  "`res.json()`",
])("%s is not", (place) => expect(locationOf(place)).toBeNull());

describe("against the code", () => {
  const messagesOn = (place, options = {}) => {
    const folder = folderWith({
      "secret.ts": "key\n",
      "shop/src/pay.ts": "one\r\ntwo\r\nconst total = sum(rows);\r\n",
      "shop/src/a/index.ts": "one\n",
      "shop/src/b/index.ts": "one\ntwo",
      "shop/src/cafe\u0301.ts": "one\n",
      "shop/src/inside.ts": { link: "pay.ts" },
      "shop/src/outside.ts": { link: "../../secret.ts" },
      "shop/src/loop.ts": { link: "loop.ts" },
      "shop/up": { link: ".." },
    });
    const { messages } = verify(`🔵 ${place.replace("$", folder)} — A slip\n`, { base: `${folder}/shop`, ...options });
    return messages
      .filter(({ ruleId }) => ruleId.startsWith("citation-"))
      .map(({ message }) => message.replace(folder, "$"));
  };

  it.each([
    "src/pay.ts:3",
    "./src/pay.ts:1-3",
    "pay.ts:2",
    "index.ts:2",
    "src/.../b/index.ts:2",
    "src/inside.ts:3",
    "src/caf\u00e9.ts:1",
    "$/shop/src/pay.ts:1",
    "src/gone.ts",
    "src/pay.ts:3 `total=sum( rows )`",
    "src/pay.ts:3 has no `round(total)` or `Math.abs(total)`",
    "src/pay.ts:3 缺少 `round(total)`",
  ])("%s holds", (place) => expect(messagesOn(place)).toEqual([]));

  it.each([
    ["src/pay.ts:4", "src/pay.ts has 3 lines; line 4 does not exist"],
    ["src/pay.ts:0", "src/pay.ts has 3 lines; line 0 does not exist"],
    ["src/pay.ts:2-4", "src/pay.ts has 3 lines; lines 2-4 are not all in it"],
    ["a/index.ts:2", "src/a/index.ts has 1 line; line 2 does not exist"],
    ["ay.ts:1", "ay.ts does not exist"],
    ["src/loop.ts:1", "src/loop.ts does not exist"],
    ["../secret.ts:1", "../secret.ts is outside the code under review"],
    ["src/outside.ts:1", "src/outside.ts is outside the code under review"],
    ["up/secret.ts:1", "up/secret.ts is outside the code under review"],
    ["$/secret.ts:1", "$/secret.ts is outside the code under review"],
    ["src/pay.ts:3 `total = mean(rows)`", 'The quoted code "total = mean(rows)" is not in src/pay.ts'],
    ["src/pay.ts:3 has no guard, so `mean(rows)` throws", 'The quoted code "mean(rows)" is not in src/pay.ts'],
    ["src/pay.ts:3 has no guard: `mean(rows)` throws", 'The quoted code "mean(rows)" is not in src/pay.ts'],
  ])("%s does not", (place, message) => expect(messagesOn(place)).toEqual([message]));

  it("a file that the change deletes may be cited", () => {
    expect(messagesOn("gone.ts:9", { patch: "--- a/src/gone.ts\n+++ /dev/null\n@@ -1 +0,0 @@\n-old\n" })).toEqual([]);
  });
});
