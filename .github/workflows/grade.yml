# Grade one candidate's repository. docs/rounds.md says how to set this up.
name: grade
run-name: Grade ${{ inputs.repository }}

on:
  workflow_dispatch:
    inputs:
      repository:
        description: The candidate's repository, as owner/name
        required: true
      ref:
        description: A branch, tag or commit; empty for the default branch
      stages:
        description: The stages that were set, as options of handkata grade
        default: --through showdown
        required: true

permissions:
  contents: read

jobs:
  # Holds the token, and runs none of the candidate's code.
  fetch:
    runs-on: ubuntu-latest
    timeout-minutes: 10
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
          REPOSITORY: ${{ inputs.repository }}
          REF: ${{ inputs.ref }}
        run: |
          gh auth setup-git
          handkata fetch "https://github.com/$REPOSITORY${REF:+#$REF}" --out submission
      - uses: actions/upload-artifact@v7
        with:
          name: submission
          path: submission
          include-hidden-files: true
          retention-days: 1

  # Runs the candidate's code, and holds no secret.
  grade:
    needs: fetch
    runs-on: ubuntu-latest
    timeout-minutes: 60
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
          name: submission
          path: submission
      - name: Grade
        env:
          STAGES: ${{ inputs.stages }}
        run: |
          shopt -s dotglob
          read -ra stages <<< "$STAGES"
          cp /dev/null summary.md
          status=0
          handkata grade submission/*.zip "${stages[@]}" --sandbox require --format github \
            --also summary.md --also scorecard.html --also report.json || status=$?
          cat summary.md >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: |
            scorecard.html
            report.json
