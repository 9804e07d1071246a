name: full

on:
  schedule:
    - cron: "17 3 * * 1" # each Monday
  workflow_dispatch:

permissions:
  contents: read

jobs:
  full:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Let bubblewrap make user namespaces
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends apparmor-profiles
          profile=/usr/share/apparmor/extra-profiles/bwrap-userns-restrict  # for Ubuntu 24.04
          if [ -f "$profile" ]; then sudo apparmor_parser -r "$profile"; fi
      - name: Use the runner's Chrome, since Ubuntu has Chromium only as a snap
        run: sudo ln -sf "$(command -v google-chrome)" /usr/local/bin/chromium
      - run: .ci/run --full
