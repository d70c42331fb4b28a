import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { commit, ENV, folderWith, git, repositoryWith, ROOT, write } from "./support/project.js";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "opc-lint-package-")));
const [source, tarball] = [join(scratch, "source"), join(scratch, "opc-lint.tgz")];
const gitUrl = `git+${pathToFileURL(source)}`;
const CRITERIA = join(ROOT, "fixtures/demo/criteria.md");
const tool = (name) => join(ROOT, "node_modules/.bin", name);

// `npm test` puts the checkout's tools on the PATH, where they would hide a tool that an install lacks.
const env = { ...ENV, PATH: ENV.PATH.replace(/[^:]*node_modules\/\.bin:/g, "") };

function run(cwd, command, args, expected = 0) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  expect(status, `${command} ${args.join(" ")}\n${stdout}${stderr}`).toBe(expected);
  return stdout;
}

const install = (cwd, ...args) => run(cwd, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...args]);

// Packing builds, and other tests are running dist/, so it happens in a copy of the working tree.
beforeAll(() => {
  for (const path of git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"))
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(source, path));
  git(source, "init", "-q");
  commit(source);
  write(source, { node_modules: { link: join(ROOT, "node_modules") } });
  run(source, "npm", ["pack"]);
  cpSync(
    join(
      source,
      readdirSync(source).find((name) => name.endsWith(".tgz")),
    ),
    tarball,
  );
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe.each([
  ["packed", tarball],
  ["git", gitUrl],
])("installed from %s", (name, spec) => {
  const project = join(scratch, name);
  const bin = join(project, "node_modules/.bin/opc-lint");

  beforeAll(() => {
    write(project, { "package.json": '{ "type": "module", "private": true }' });
    cpSync(CRITERIA, join(project, "criteria.md"));
    install(project, spec);
  });

  test("the library returns what the command prints", () => {
    const program = `import { readFileSync } from "node:fs";
      import { Linter } from "opc-lint";
      console.log(JSON.stringify(new Linter().criteria([{ path: "criteria.md", text: readFileSync("criteria.md", "utf8") }])));`;
    const printed = JSON.parse(run(project, bin, ["criteria.md"], 1));
    expect(printed.errorCount).toBeGreaterThan(0);
    expect(JSON.parse(run(project, process.execPath, ["--input-type=module", "-e", program]))).toEqual(printed);
  });

  test("changes runs a test command", () => {
    const cwd = repositoryWith({ "a.txt": "a" }, { "a.txt": "b" });
    expect(JSON.parse(run(cwd, bin, ["changes", "--", "node", "-e", "0"])).pass).toBe(true);
    expect(run(cwd, bin, ["changes", "--", "node", "-e", "process.exit(3)"], 1)).toContain("tests-pass");
  });

  test("ESLint is not installed with it", () => {
    expect(readdirSync(join(project, "node_modules")).filter((one) => one.includes("eslint"))).toEqual([]);
  });

  test("a strict TypeScript program compiles against its types, and runs", () => {
    const compilerOptions = { strict: true, skipLibCheck: false, module: "nodenext", target: "es2023", types: [] };
    write(project, {
      "tsconfig.json": JSON.stringify({ compilerOptions, files: ["main.ts"] }),
      "main.ts": `import { defineRule, format, Linter, type Result } from "opc-lint";
        import remarkOpcLint, { type Options } from "opc-lint/remark";
        import { unified } from "unified";
        const short = defineRule({
          meta: { level: "error", options: { max: { type: "integer", default: 3 } } },
          create: (context) => ({
            outcome(node) {
              if (node.text.length > context.options.max) context.report({ node, message: "too long" });
            },
          }),
        });
        const linter = new Linter({ plugins: [{ name: "team", rules: { short } }], rules: { "team/short": ["warn", { max: 4 }] } });
        const result: Result = linter.criteria([{ path: "criteria.md", text: "## Outcomes\\n- OUT-1: Login returns 200" }]);
        // @ts-expect-error The types are not any.
        result.pass satisfies string;
        unified().use(remarkOpcLint, { kind: "review" } satisfies Options).freeze();
        console.log(format(result, "agent"));`,
    });
    run(project, tool("tsc"), []);
    expect(run(project, process.execPath, ["main.js"])).toContain("warning team/short");
  });
});

test("a global install from a git URL, as pre-commit makes it, gives the command", () => {
  const prefix = folderWith();
  install(prefix, "--global", "--install-links", "--prefix", prefix, gitUrl);
  expect(run(prefix, join(prefix, "bin/opc-lint"), [CRITERIA], 1)).toContain("no-vague-outcomes");
});

test("publint finds nothing", () => {
  expect(run(scratch, tool("publint"), ["run", tarball, "--strict"])).toContain("All good");
});

test("attw finds nothing for ES modules", () => {
  expect(run(scratch, tool("attw"), [tarball, "--profile", "esm-only", "--no-definitely-typed"])).toContain(
    "opc-lint/eslint",
  );
});
