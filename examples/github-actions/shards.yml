# Copy this to .github/workflows/. It runs the tests on three machines for each pull request, and makes one report of them.
# Each machine starts the app by `web-server` in qa-agent.yaml.
name: UI tests
on: pull_request

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      # qa-agent is among the project's devDependencies.
      - run: npm ci

      - name: Run a third of the tests
        run: npx --no qa-agent run --shard "$SHARD/3" --retries 1
        env:
          SHARD: ${{ matrix.shard }}
          ADA_PASSWORD: ${{ secrets.ADA_PASSWORD }}

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: .qa-agent/runs/
          include-hidden-files: true
          overwrite: true

  report:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - run: npm ci
      - uses: actions/download-artifact@v4
        with: { pattern: "shard-*", path: shards }

      - name: Merge the shards
        run: npx --no qa-agent merge shards --junit .qa-agent/junit.xml

      - name: Write the summary
        if: ${{ !cancelled() }}
        run: npx --no qa-agent summary latest >> "$GITHUB_STEP_SUMMARY"

      # The report, the JUnit file, and memory with what the shards learned, ready to commit.
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: qa-agent-report
          path: .qa-agent/
          include-hidden-files: true
          overwrite: true
