name: Test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          # The last is the default. The browser's bytecode is compiled by Pyodide's own version.
          python-version: |
            3.14
            3.11
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: make test
