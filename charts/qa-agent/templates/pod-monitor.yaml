{{- with .Values.telemetry }}
{{- if .podMonitor.enabled }}
{{- if not .prometheus }}{{ fail "telemetry.podMonitor needs telemetry.prometheus" }}{{ end }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  {{- include "qa.metadata" (list $ "metrics") | nindent 2 }}
    {{- with .podMonitor.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels:
      {{- include "qa.selector" (list $ "") | nindent 6 }}
  podMetricsEndpoints: [{ port: metrics }]
{{- end }}
{{- end }}
