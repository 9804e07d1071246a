name: ci

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tox:
    name: ${{ matrix.tox }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11", tox: "py311,types,wheel" }
          - { os: ubuntu-latest, python: "3.14", tox: tests }
          - { os: ubuntu-latest, python: "3.14", tox: "slow,selftest" }
          - { os: ubuntu-latest, python: "3.14", tox: mutation }
          - { os: ubuntu-latest, python: "3.14", tox: "lint,javalint,tslint,golint,racketlint" }
          # Coverage is gated on Linux, where the tests of bubblewrap and signals run too.
          - { os: macos-latest, python: "3.14", tox: "tests,wheel", pytest: --no-cov }
          - { os: windows-latest, python: "3.14", tox: "tests,wheel", pytest: --no-cov }
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - name: Install Racket and bubblewrap, and let that make user namespaces
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends apparmor-profiles bubblewrap racket
          profile=/usr/share/apparmor/extra-profiles/bwrap-userns-restrict  # for Ubuntu 24.04
          if [ -f "$profile" ]; then sudo apparmor_parser -r "$profile"; fi
          echo NEED_PROGRAMS=1 >> "$GITHUB_ENV"
      - name: A Mac grades under Seatbelt
        if: runner.os == 'macOS'
        run: |
          python run.py grade solutions --sandbox require --format json > "$RUNNER_TEMP/report.json"
          jq -e '.sandbox == "seatbelt"' "$RUNNER_TEMP/report.json"
      - run: python run.py tox -e "${{ matrix.tox }}" -- ${{ matrix.pytest }}
