name: examples

on: [push, pull_request]

permissions:
  contents: read

jobs:
  junit:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
      - run: mvn --batch-mode test
