export const PACKAGE_KEY = "opc-lint";

/** The files that are nothing but opc-lint's configuration, in the order of the search. */
export const CONFIG_FILES = [
  "opc-lint.config.yaml",
  "opc-lint.config.yml",
  "opc-lint.config.json",
  ".opc-lintrc",
  ".opc-lintrc.yaml",
  ".opc-lintrc.yml",
  ".opc-lintrc.json",
];

export const SEARCH_PLACES = [...CONFIG_FILES, "package.json"];

export const CRITERIA_FILES = [
  "**/acceptance-criteria.md",
  "**/criteria.md",
  "**/*.criteria.md",
  "**/specs/**/{spec,requirements}.md",
];

export const REVIEW_FILES = ["**/eval*.md", "**/review*.md", "**/*-review.md"];
