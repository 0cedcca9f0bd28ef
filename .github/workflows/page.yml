# Publishes the checker page on GitHub Pages. docs/events.md says how to switch it on.
name: Checker page

on:
  schedule:
    - cron: "43 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    if: vars.CHECKER_PAGE_TITLE != ''
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      DECKCHECK_CACHE_DIR: ${{ github.workspace }}/.cache
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Take the cards of the night before
        uses: actions/cache/restore@v5
        with:
          path: .cache
          key: cards-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: cards-
      - name: Install deckcheck and Pyodide
        run: |
          python -m pip install .
          npm install --ignore-scripts --prefix "$RUNNER_TEMP" pyodide@314.0.8
      # If this fails, the site of the night before stays up, with its date on it.
      - name: Fetch the cards and ban lists
        timeout-minutes: 100
        run: deckcheck update --cards --source wiki
      # After a failure too, so that a download that was cut short goes on the next night.
      - name: Keep the cards
        if: always()
        uses: actions/cache/save@v5
        with:
          path: .cache
          key: cards-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Build the site
        env:
          TITLE: ${{ vars.CHECKER_PAGE_TITLE }}
        run: deckcheck page --out site --event "$TITLE" --pyodide "$RUNNER_TEMP/node_modules/pyodide"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
