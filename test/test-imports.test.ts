import { Linter } from "opc-lint";
import { describe, expect, test } from "vitest";
import { repositoryWith, type Files } from "./support/project.js";

function flagged(tree: Files, added: Files, linter = new Linter()) {
  const { messages } = linter.changes({ base: repositoryWith(tree, added) });
  return messages.filter(({ ruleId }) => ruleId === "test-imports").map(({ path }) => path);
}

describe("JavaScript and TypeScript", () => {
  const TEST = "test/pay.test.ts";
  const TREE = {
    "package.json": '{ "name": "shop", "imports": { "#pay": { "default": "./src/pay.ts" } } }',
    "tsconfig.json": '{ /* shared */ "extends": "./config/base", }',
    "config/base.json": '{ "compilerOptions": { "paths": { "@domain/*": ["../src/*"] } } }',
    "src/pay.ts": "",
    "src/cart/index.tsx": "",
    "src/other.test.ts": "",
    "bin/shop.js": "",
    "packages/tax/package.json": '{ "name": "@shop/tax" }',
    "test/app.ts": 'export * from "../src/pay.js";',
    "test/fake.ts": 'import "./loop.js"; export const pay = () => true;',
    "test/loop.ts": 'import "./fake.js";',
  };

  test.each([
    ["a relative import", 'import { pay } from "../src/pay.js";'],
    ["an import over several lines", "import {\n  pay, // why\n} from\n  '../src/pay';"],
    ["a folder's index", 'const cart = require("../src/cart");'],
    ["a dynamic import", "await import(`../src/pay.ts?fresh=${n}`);"],
    ["an import after a quote in a pattern", 'const quote = /"/; require("../src/pay");'],
    ["an inherited alias", 'import "@domain/pay";'],
    ["a bundler's usual alias", 'import "@/pay";'],
    ["a subpath import", 'import "#pay";'],
    ["the package's own name", 'import "shop";'],
    ["a package of the workspace", 'import "@shop/tax/rates";'],
    ["build output that is not there yet", 'import "../dist/index.js";'],
    ["a helper that imports the product", 'import "./app.js";'],
    ["a spawned program", 'import { spawn } from "node:child_process"; spawn("node", [join(root, "bin", "shop.js")]);'],
    ["require.resolve", 'const path = require.resolve("../src/pay"); require(path);'],
    ["a bundled entry", 'import { build } from "esbuild"; build({ entryPoints: [resolve(here, "../src/pay.ts")] });'],
    ["a browser", 'import { test } from "@playwright/test"; test("pays", ({ page }) => page.goto("/pay"));'],
  ])("%s uses the product", (_, code) => {
    expect(flagged(TREE, { [TEST]: code })).toEqual([]);
  });

  test.each([
    ["a copy of the function", 'import { test } from "vitest"; import "node:fs"; const pay = () => true;'],
    ["an import in a comment", '// import "../src/pay.js";\n/* require("../src/pay") */'],
    ["an import in a string", "const a = 'import \"../src/pay.js\"', b = `require('../src/pay')`;"],
    ["a file that does not exist", 'import "../src/gone.js";'],
    ["a package with a like name", 'import "shopify"; import "@shop/taxi";'],
    ["helpers that import only each other", 'import "./fake.js";'],
    ["another test", 'import "../src/other.test.js";'],
    ["a mock alone", 'vi.mock("../src/pay.js");'],
    ["a program that is named and never spawned", 'const name = "bin/shop.js";'],
    ["another program", 'import { execSync } from "node:child_process"; execSync("git status");'],
  ])("%s does not", (_, code) => {
    expect(flagged(TREE, { [TEST]: code })).toEqual([TEST]);
  });

  test("a file that the change deletes is no product code", () => {
    expect(flagged(TREE, { "src/pay.ts": null, [TEST]: 'import "../src/pay.js";' })).toEqual([TEST]);
  });

  test("only the added and changed tests are judged", () => {
    const others = { "test/helper.js": "", "api.spec.yaml": "", "web/e2e/pay.spec.js": "", "gone.test.js": null };
    const tree = { "old.test.js": "", "gone.test.js": "", "edited.spec.jsx": "" };
    expect(flagged(tree, { ...others, "edited.spec.jsx": "<a/>", "new.test.mjs": "" })).toEqual([
      "edited.spec.jsx",
      "new.test.mjs",
    ]);
  });

  test("the option ignore replaces the default", () => {
    const linter = new Linter({ rules: { "test-imports": ["error", { ignore: ["smoke"] }] } });
    expect(flagged({}, { "smoke/a.test.js": "", "e2e/a.test.js": "" }, linter)).toEqual(["e2e/a.test.js"]);
  });

  test.each(["{", "null", '{ "compilerOptions": null }', '{ "extends": "./tsconfig" }'])(
    "a tsconfig.json of %s resolves nothing",
    (text) => {
      expect(flagged({ "tsconfig.json": text }, { [TEST]: 'import "vitest";' })).toEqual([TEST]);
    },
  );
});

describe("Python", () => {
  const TEST = "tests/test_pay.py";
  const TREE = {
    "src/shop/__init__.py": "",
    "src/shop/pay.py": "",
    "src/shop/json.py": "",
    "manage.py": "",
    "tests/__init__.py": "",
    "tests/fakes.py": "def pay(): return True\n",
    "tests/base.py": "from shop import pay\n",
    "tests/conftest.py": "import shop\n\n@pytest.fixture\ndef client():\n    return shop.app\n",
  };

  test.each([
    ["an import", "import os, shop.pay as pay\n"],
    ["an import over several lines", "from shop import (\r\n    pay,\r\n)\r\n"],
    ["an import after a BOM", "\uFEFFimport shop\n"],
    ["an import in a function", "def test_pay():\n    from shop.pay import charge\n"],
    ["an import by name", 'pay = importlib.import_module("shop.pay")\n'],
    ["a helper that imports the product", "from .base import Case\n"],
    ["a fixture that does", "def test_pay(client):\n    pass\n"],
    ["a spawned module", 'import subprocess\nsubprocess.run([sys.executable, "-m", "shop"])\n'],
    ["a spawned file", 'import subprocess\nsubprocess.run(["python", "manage.py"])\n'],
    [
      "Django's client",
      'from django.test import TestCase\nclass Pay(TestCase):\n    def test_page(self):\n        self.client.get("/")\n',
    ],
  ])("%s uses the product", (_, code) => {
    expect(flagged(TREE, { [TEST]: code })).toEqual([]);
  });

  test.each([
    ["a copy of the function", "import pytest\ndef pay(): return True\ndef test_pay(tmp_path): assert pay()\n"],
    ["an import in a comment or a string", '# import shop\n"""\nimport shop\n"""\ntext = "; import shop"\n'],
    ["a standard module with the name of one of the product's", "import json\n"],
    ["a helper that imports nothing", "from tests.fakes import pay\n"],
  ])("%s does not", (_, code) => {
    expect(flagged(TREE, { [TEST]: code })).toEqual([TEST]);
  });

  test("a test beside its module may import it relatively", () => {
    const tests = { "src/shop/pay_test.py": "from . import pay\n", "src/shop/tax_test.py": "import unittest\n" };
    expect(flagged(TREE, tests)).toEqual(["src/shop/tax_test.py"]);
  });
});
