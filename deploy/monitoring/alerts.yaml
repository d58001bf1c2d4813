# A Prometheus rule file. For the Prometheus Operator, it is the `spec` of a PrometheusRule.
groups:
  - name: qa-agent
    rules:
      - alert: QaAgentPassRateLow
        expr: |
          1 - sum by (project) (increase(qa_agent_tests_total{verdict="failed"}[1h]))
            / (sum by (project) (increase(qa_agent_tests_total{verdict!="inconclusive"}[1h])) >= 10) < 0.9
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of {{ $labels.project }}'s judged tests passed in the last hour"
          description: The app is likely broken. Its bugs are in the console.
      - alert: QaAgentManyInconclusive
        expr: |
          sum(increase(qa_agent_tests_total{verdict="inconclusive"}[1h]))
            / (sum(increase(qa_agent_tests_total[1h])) >= 10) > 0.1
        for: 15m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of tests were inconclusive in the last hour"
          description: The cluster or a model is unwell. Each test's reason names the part.
      - alert: QaAgentReplayShareLow
        expr: |
          1 - sum by (project) (increase(qa_agent_steps_total{path=~"model|healed"}[6h]))
            / (sum by (project) (increase(qa_agent_steps_total{path!="exact"}[6h])) >= 100) < 0.8
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.project }} replayed {{ $value | humanizePercentage }} of its plain-language steps"
          description: Memory is not being saved or used. Look for frozen suites, and for tests that heal on every run.
      - alert: QaAgentModelSpendHigh
        # `increase` alone would miss what a new pod spends before its first scrape.
        expr: |
          sum((max_over_time(qa_agent_model_cost_usd_total[1d]) unless qa_agent_model_cost_usd_total offset 1d)
            or increase(qa_agent_model_cost_usd_total[1d])) > 50
        labels: { severity: warning }
        annotations:
          summary: "Models cost {{ $value | humanize }} USD in a day"
          description: Only models with a `price` count. Set this limit to your budget.
      - alert: QaAgentQueueWaitLong
        expr: histogram_quantile(0.95, sum by (le) (rate(qa_agent_lease_wait_bucket[30m]))) > 300
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "One test in twenty waits {{ $value | humanizeDuration }} for a device"
          description: Add browser pods or phones, or run suites less often.
      - alert: QaAgentDeviceQuarantined
        expr: sum(qa_agent_devices_quarantined) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value }} devices are in quarantine"
          description: Read `problem` in /v1/devices.
      - alert: QaAgentNoDevices
        expr: (sum(qa_agent_devices_total) - sum(qa_agent_devices_quarantined) or vector(0)) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No device can take a test
          description: The brokers are down or cannot reach PostgreSQL, or all their devices are in quarantine.
      - alert: QaAgentIngestionLagging
        expr: histogram_quantile(0.95, sum by (le) (rate(qa_agent_analytics_lag_bucket[10m]))) > 10
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Analytics events wait {{ $value | humanizeDuration }} to be stored"
          description: Past 15 s, checks of events are inconclusive. Add tracking pods, or look at PostgreSQL.
