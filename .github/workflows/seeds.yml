# Property tests have fixed seeds, so that a change fails only for its own faults. This run tries
# new ones. To repeat a failure, run the tests with the GAMES_TEST_SEED that its log shows.
name: New seeds

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - run: sudo apt-get update && sudo apt-get install -y poppler-utils
      - run: npx --yes pnpm@10.34.9 test
        env:
          GAMES_TEST_SEED: ${{ github.run_number }}000
