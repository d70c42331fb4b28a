name: opc-lint
description: Gate acceptance criteria, reviews, changes and flows, with annotations and a job summary.

inputs:
  command:
    description: One of criteria, verify, report, diff, changes and flow.
    default: criteria
  paths:
    description: Files, folders or globs, one a line. For criteria, the default is the whole repository.
    default: ""
  args:
    description: Further arguments, one a line, such as --tier=polished.
    default: ""

outputs:
  verdict:
    description: PASS or FAIL; for report, its verdict; ERROR where the command could not run.
    value: ${{ steps.lint.outputs.verdict }}

runs:
  using: composite
  steps:
    - name: Build opc-lint
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        if [ ! -f dist/action.cjs ]; then
          npm ci --include=dev --ignore-scripts --no-audit --no-fund
          npm run prepare
        fi
    - name: Run opc-lint
      id: lint
      shell: bash
      # Inputs go through the environment: inside `run` they would become script text.
      env:
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_ARGS: ${{ inputs.args }}
      run: node "$GITHUB_ACTION_PATH/dist/action.cjs"
