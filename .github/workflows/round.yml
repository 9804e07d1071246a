# Grade a whole roster on several runners. docs/rounds.md says how to set this up.
name: round
run-name: Grade ${{ inputs.roster }}

on:
  workflow_dispatch:
    inputs:
      roster:
        description: The path of the roster in this repository. A round.toml beside it is followed.
        default: roster.csv
        required: true
      options:
        description: Without a plan, options of handkata batch, such as --through part2
        required: false
      shards:
        description: How many runners grade at once
        type: choice
        options: ["1", "2", "4", "8", "16"]
        default: "4"

permissions:
  contents: read

defaults:
  run:
    shell: bash

# xargs splits the options at spaces, keeps quoted words whole, and expands nothing.
env:
  OPTIONS: ${{ inputs.options }}
  SHARDS: ${{ inputs.shards }}

jobs:
  # Holds the token, and runs none of the candidates' code.
  fetch:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    outputs:
      shards: ${{ steps.shards.outputs.list }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - run: python -m pip install .
      - name: Fetch
        env:
          GH_TOKEN: ${{ secrets.CANDIDATE_TOKEN || github.token }}
          ROSTER: ${{ inputs.roster }}
        run: |
          gh auth setup-git
          git config --global url.https://github.com/.insteadOf git@github.com:
          plan="$(dirname -- "$ROSTER")/round.toml"
          if [ -f "$plan" ]; then install -D -m 644 -- "$plan" "$RUNNER_TEMP/fetched/round.toml"; fi
          xargs handkata batch --fetch-only "$ROSTER" --out "$RUNNER_TEMP/fetched" <<< "$OPTIONS"
      - id: shards
        run: echo "list=[$(seq -s , "$SHARDS")]" >> "$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v7
        with:
          name: fetched
          path: ${{ runner.temp }}/fetched
          retention-days: 7

  # Runs the candidates' code, and holds no secret.
  grade:
    needs: fetch
    runs-on: ubuntu-latest
    timeout-minutes: 240
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.fetch.outputs.shards) }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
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
      # Add here what the submissions in the language `other` need.
      - name: Install the grader, bubblewrap and Racket
        run: |
          python -m pip install .
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends apparmor-profiles bubblewrap racket
          profile=/usr/share/apparmor/extra-profiles/bwrap-userns-restrict  # for Ubuntu 24.04
          if [ -f "$profile" ]; then sudo apparmor_parser -r "$profile"; fi
      - uses: actions/download-artifact@v8
        with:
          name: fetched
          path: ${{ runner.temp }}/fetched
      - name: Grade
        env:
          SHARD: ${{ matrix.shard }}
        run: |
          cd "$RUNNER_TEMP"
          xargs handkata batch fetched --out "shards/$SHARD" --shard "$SHARD/$SHARDS" \
            <<< "$OPTIONS --sandbox require"
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/shards
          retention-days: 7

  # If a shard failed, the round's page says which one is missing.
  merge:
    needs: [fetch, grade]
    if: ${{ !cancelled() && needs.fetch.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - run: python -m pip install .
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
          path: ${{ runner.temp }}/shards
      - run: handkata merge "$RUNNER_TEMP"/shards/* --out "$RUNNER_TEMP/round"
      - uses: actions/upload-artifact@v7
        with:
          name: round
          path: ${{ runner.temp }}/round
          overwrite: true
