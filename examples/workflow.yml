name: opc-lint

on: pull_request

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # opc-lint is a submodule: git submodule add <git-url> .github/opc-lint
          submodules: true
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: ./.github/opc-lint
        with:
          paths: .harness/acceptance-criteria.md
          args: --tier=polished
      - uses: ./.github/opc-lint
        id: round
        with:
          command: report
          paths: |
            .harness/eval-security.md
            .harness/eval-backend.md
      - if: ${{ !cancelled() }}
        env:
          VERDICT: ${{ steps.round.outputs.verdict }}
        run: echo "The round's verdict is $VERDICT"
