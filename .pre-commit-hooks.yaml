# The `--` keeps a file name that starts with a dash from being read as an option.
- id: opc-lint-criteria
  name: opc-lint criteria
  description: Are these acceptance criteria a contract that can be failed?
  entry: opc-lint criteria --format text
  args: ["--"]
  language: node
  files: '(^|/)((acceptance-|[^/]*\.)?criteria|specs/(.*/)?(spec|requirements))\.md$'
  require_serial: true

- id: opc-lint-verify
  name: opc-lint verify
  description: Can each of these reviews be trusted?
  entry: opc-lint verify --format text
  args: ["--"]
  language: node
  files: '(^|/)((eval|review)[^/]*|[^/]*-review)\.md$'
  exclude: '\.criteria\.md$'
  require_serial: true
