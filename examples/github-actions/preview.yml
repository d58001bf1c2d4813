# Copy this to .github/workflows/. It runs the tests against each preview that a host reports as deployed.
name: UI tests
on: deployment_status

permissions:
  contents: read

jobs:
  qa:
    if: github.event.deployment_status.state == 'success' && !github.event.deployment.production_environment
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      PREVIEW_URL: ${{ github.event.deployment_status.environment_url }}
      # For `build: "${env.GIT_SHA:-local}"` on the target in qa-agent.yaml.
      GIT_SHA: ${{ github.event.deployment.sha }}
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      # qa-agent is among the project's devDependencies.
      - run: npm ci

      - name: Run the tests
        run: npx --no qa-agent run --url "$PREVIEW_URL" --frozen
        env:
          ADA_PASSWORD: ${{ secrets.ADA_PASSWORD }}

      - name: Sort the failures
        if: failure()
        run: npx --no qa-agent triage latest
        env:
          ADA_PASSWORD: ${{ secrets.ADA_PASSWORD }}

      - name: Write the summary
        if: ${{ !cancelled() }}
        run: npx --no qa-agent summary latest >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: qa-agent-report
          path: .qa-agent/runs/
          include-hidden-files: true
