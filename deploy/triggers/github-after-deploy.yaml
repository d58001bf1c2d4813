# Copy to .github/workflows/. Runs a suite after each successful deployment, and fails unless the suite passes.
# It needs the variable QA_AGENT_URL, and a runner's token in the secret QA_AGENT_TOKEN.
# If github.com can reach the gateway, a webhook does the same with no runner: see docs/cluster.md.
name: QA after deploy
on: deployment_status
permissions: {}

jobs:
  suite:
    if: github.event.deployment_status.state == 'success'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - name: Run the suite and wait for its verdict
        shell: bash
        env:
          PROJECT: ${{ vars.QA_AGENT_URL }}/v1/projects/default
          SUITE: smoke
          TOKEN: ${{ secrets.QA_AGENT_TOKEN }}
          DEPLOYMENT: github-${{ github.event.deployment.id }}-${{ github.run_attempt }}
          ENVIRONMENT: ${{ github.event.deployment_status.environment }}
          BUILD: ${{ github.event.deployment.sha }}
          URL: ${{ github.event.deployment_status.environment_url }}
        run: |
          ask() { curl --silent --show-error --fail --retry 8 --retry-connrefused --oauth2-bearer "$TOKEN" "$@"; }
          # This route takes any sender that has a token, and starts one run for each id.
          body=$(jq -n '{ id: env.DEPLOYMENT, environment: env.ENVIRONMENT, build: env.BUILD, url: env.URL }')
          run=$(ask --header 'content-type: application/json' --data "$body" "$PROJECT/suites/$SUITE/webhooks/argocd")
          if jq -er '.ignored // empty' <<<"$run"; then exit 0; fi
          until [ "$(jq -r .state <<<"$run")" = ended ]; do
            sleep 5
            run=$(ask "$PROJECT/runs/$(jq -r '.id | @uri' <<<"$run")")
          done
          jq -r '"QA Agent: \(.verdict). [Report](\(.reportUrl))"' <<<"$run" | tee -a "$GITHUB_STEP_SUMMARY"
          [ "$(jq -r .verdict <<<"$run")" = passed ]
