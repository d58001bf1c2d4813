# For the OpenTelemetry Collector's contrib distribution. Point the chart's telemetry.otlpEndpoint at port 4318.
# Metrics come this way only with telemetry.prometheus off. Then have Prometheus scrape port 8889, with honor_labels.
receivers:
  otlp:
    protocols:
      http: { endpoint: "0.0.0.0:4318" }

processors:
  memory_limiter: { check_interval: 1s, limit_percentage: 80 }
  # Without units, the names are those that the services serve themselves, and that the dashboard reads.
  transform/no-units:
    metric_statements:
      - context: metric
        statements: ['set(unit, "")']
  batch: {}

exporters:
  prometheus: { endpoint: "0.0.0.0:8889" }
  otlphttp/traces: { endpoint: "${env:TRACES_ENDPOINT}" } # Tempo, Jaeger or a vendor

service:
  pipelines:
    traces: { receivers: [otlp], processors: [memory_limiter, batch], exporters: [otlphttp/traces] }
    metrics: { receivers: [otlp], processors: [memory_limiter, transform/no-units, batch], exporters: [prometheus] }
