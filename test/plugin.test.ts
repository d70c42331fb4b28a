import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, ENV, folderWith, ROOT, write } from "./support/project.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** The files that the page tells a reader to save: each code block after "`name`:". */
const SAVED = Object.fromEntries(
  Array.from(read("docs/plugins.md").matchAll(/`([\w.-]+)`:\n\n```\w+\n([^]*?)```/g), ([, name, text]) => [name, text]),
);

const project = () =>
  folderWith({ ...SAVED, "package.json": '{ "type": "module" }', "node_modules/opc-lint": { link: ROOT } });
const nodeTest = (cwd) =>
  spawnSync(process.execPath, ["--test", "--test-reporter=tap"], { cwd, env: ENV, encoding: "utf8" });

test("examples/plugin holds the code of the page", () => {
  expect(readdirSync(join(ROOT, "examples/plugin")).map((name) => [name, read(`examples/plugin/${name}`)])).toEqual(
    Object.entries(SAVED)
      .filter(([name]) => name.endsWith(".js"))
      .sort(),
  );
});

test("the page's test passes, and fails once the rule is broken", () => {
  const cwd = project();
  expect(nodeTest(cwd)).toMatchObject({ status: 0, stdout: expect.stringContaining("# pass 1") });
  write(cwd, { "no-ticket-only.js": SAVED["no-ticket-only.js"].replace("at < 0", "at <= 0") });
  expect(nodeTest(cwd)).toMatchObject({ status: 1, stdout: expect.stringContaining("this invalid case gave []") });
});

test("the page's plugin runs from the command line, with the page's config", () => {
  const cwd = project();
  write(cwd, { "criteria.md": "## Outcomes\n- OUT-1: As in Jira\n" });
  expect(cli(cwd, ["criteria.md", "--plugin", "./plugin.js"]).json.messages).toContainEqual(
    expect.objectContaining({ ruleId: "team/no-ticket-only", severity: "warning", line: 2, column: 13 }),
  );
});
