# Keeps a pull request that applies the waiting changesets, and publishes only the commit that merges
# it. The registry trusts this file by its name, so there is no token. See docs/releasing.md.
name: Release

# On the push itself, since npm's provenance names the commit of the run that publishes.
on:
  push:
    branches: [main]

permissions: {}

env:
  BRANCH: release/version

jobs:
  ci:
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read

  plan:
    needs: ci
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
          merged=$(gh api "repos/$GITHUB_REPOSITORY/commits/$GITHUB_SHA/pulls" --jq 'any(.[];
            .merged_at != null and .merge_commit_sha == env.GITHUB_SHA and
            .head.ref == env.BRANCH and .head.repo.full_name == env.GITHUB_REPOSITORY)')
          echo "merges-versions=$merged" >> "$GITHUB_OUTPUT"

  version:
    needs: plan
    runs-on: ubuntu-latest
    concurrency: version
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          # An older commit would take the pull request backwards.
          [ "$(git ls-remote origin refs/heads/main | cut -f1)" = "$GITHUB_SHA" ] || exit 0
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
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - run: npm install --global "npm@^11.5.1"
      - run: npx --yes pnpm@10.34.9 release
      - if: ${{ !cancelled() }}
        run: git push origin --tags
