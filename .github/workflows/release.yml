# Keeps a pull request that applies the waiting changesets, and publishes only the commit that merges
# it. The registry trusts this file by its name, so there is no token. See docs/releasing.md.
name: Release

on:
  workflow_run:
    workflows: [CI]
    branches: [main]
    types: [completed]

permissions: {}

env:
  BRANCH: release/version
  COMMIT: ${{ github.event.workflow_run.head_sha }}

jobs:
  plan:
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      merges-versions: ${{ steps.look.outputs.merges-versions }}
    steps:
      - id: look
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          merged=$(gh api "repos/$GITHUB_REPOSITORY/commits/$COMMIT/pulls" --jq 'any(.[];
            .merged_at != null and .merge_commit_sha == env.COMMIT and
            .head.ref == env.BRANCH and .head.repo.full_name == env.GITHUB_REPOSITORY)')
          echo "merges-versions=$merged" >> "$GITHUB_OUTPUT"

  version:
    needs: plan
    # An older commit would take the pull request backwards.
    if: github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    concurrency: version
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ env.COMMIT }}
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          [ -n "$(find .changeset -name '*.md' ! -name README.md)" ] || exit 0
          npx --yes pnpm@10.34.9 release:version
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add --all
          git commit --message "Version the packages"
          git push --force origin "HEAD:refs/heads/$BRANCH"
          [ "$(gh pr list --head "$BRANCH" --json isCrossRepository --jq 'any(.[]; .isCrossRepository | not)')" = true ] ||
            gh pr create --base main --head "$BRANCH" --title "Version the packages" \
              --body "Merging this publishes the packages."

  publish:
    needs: plan
    if: needs.plan.outputs.merges-versions == 'true'
    runs-on: ubuntu-latest
    concurrency: publish
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ env.COMMIT }}
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - run: npm install --global "npm@^11.5.1"
      - run: npx --yes pnpm@10.34.9 release
      - run: git push origin --tags
