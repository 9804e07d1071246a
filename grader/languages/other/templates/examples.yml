name: examples

on: [push, pull_request]

permissions:
  contents: read

jobs:
  examples:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      # If the runner does not have your language, add a step here that installs it.
      - run: sh try.sh
