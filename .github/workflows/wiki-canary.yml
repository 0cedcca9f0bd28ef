# Fails, with doctor's report, when the wiki's markup no longer reads as it should.
name: Wiki canary

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  canary:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install deckcheck
        run: python -m pip install .
      - name: Read the wiki
        shell: bash
        run: |
          status=0
          deckcheck doctor --canary > report.txt 2>&1 || status=$?
          # The margin keeps the wiki's text from being read as a command or as Markdown.
          sed 's/^/| /' report.txt
          sed 's/^/    /' report.txt >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
