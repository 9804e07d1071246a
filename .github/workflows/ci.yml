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
          - { os: ubuntu-latest, python: "3.11", tox: "py311,lint,javalint,types,wheel" }
          - { os: ubuntu-latest, python: "3.12", tox: py312 }
          - { os: ubuntu-latest, python: "3.13", tox: py313 }
          - { os: ubuntu-latest, python: "3.14", tox: py314 }
          - { os: ubuntu-latest, python: "3.14", tox: "slow,selftest" }
          - { os: ubuntu-latest, python: "3.14", tox: mutation }
          # Coverage is gated on Linux, where the tests of bubblewrap and signals run too.
          - { os: macos-latest, python: "3.13", tox: "py313,wheel", pytest: --no-cov }
          - { os: windows-latest, python: "3.13", tox: "py313,wheel", pytest: --no-cov }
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
          java-version: "17"
      - name: Install bubblewrap, and let it make user namespaces
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          echo NEED_PROGRAMS=1 >> "$GITHUB_ENV"
      - run: python run.py tox -e "${{ matrix.tox }}" -- ${{ matrix.pytest }}
