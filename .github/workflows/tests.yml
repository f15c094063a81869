name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    # The tests that need Chromium, Firefox, Java, poppler or Ghostscript are skipped where those are missing.
    name: Python ${{ matrix.python }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --editable ".[test]"
      - run: python -m pytest -q -n auto
        env:
          # The tests read their own files without naming an encoding. The next job runs without this.
          PYTHONUTF8: "1"

  one-command:
    name: Start as a user does on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v5
        with:
          path: source
      - uses: astral-sh/setup-uv@v6
      - run: uvx --from ./source hyootrd new campaign "Zoë's serial"
      - run: uvx --from ./source hyootrd -C "Zoë's serial" build
      - run: uvx --from ./source hyootrd -C "Zoë's serial" pack episode-1

  everything:
    # This installs the browsers and the PDF tools, allows no test to be skipped, and runs the linters.
    name: Everything on Debian
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
