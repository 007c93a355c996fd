# On `main` the Release workflow calls this one.
name: CI

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: "20"
      - run: bash .ci/run
      - run: npx --yes pnpm@10.34.9 tarballs
      - uses: actions/upload-artifact@v7
        with:
          name: tarballs
          path: "*.tgz"

  # What one Node built must run on the others, and so must the README's two commands.
  nodes:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19", "22.11", "24"]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      - uses: actions/download-artifact@v8
        with:
          name: tarballs
          path: ${{ runner.temp }}/tarballs
      - run: npx --yes pnpm@10.34.9 check:installed --tarballs "$RUNNER_TEMP/tarballs"
      - run: npx --yes pnpm@10.34.9 games score-finder 1418 48 150 --out cards.csv
      - run: sudo apt-get update && sudo apt-get install -y poppler-utils
      - run: npx --yes pnpm@10.34.9 test
      - run: npx --yes pnpm@10.34.9 test:processes

  # The packages that Linux built, as a user of another system installs them.
  systems:
    needs: check
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - uses: actions/download-artifact@v8
        with:
          name: tarballs
          path: ${{ runner.temp }}/tarballs
      - run: npx --yes pnpm@10.34.9 check:installed --tarballs "$RUNNER_TEMP/tarballs"
      - name: A list with commas, through PowerShell
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          npm install --global "$env:RUNNER_TEMP/tarballs/games-cli.tgz"
          games carcassonne play --bots greedy,random --sets river,abbot --seed 1
