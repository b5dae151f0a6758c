name: Weekly

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: weekly

jobs:
  newest:
    name: Newest NumPy and Matplotlib
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          # NumPy drops old Pythons early, and pip would quietly take an older release.
          python-version: "3.13"
      - name: Unpin them
        run: sed -i -E '/^(numpy|matplotlib|contourpy)==/d' constraints.txt
      - run: .ci/run
      - name: Show the versions tried
        if: ${{ !cancelled() }}
        run: .venv/bin/python -m pip freeze | grep -E '^(numpy|matplotlib)=='

  seeds:
    name: Other random seeds
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make seeds
