{{/* A rule that admits some of this release's components to a port. Takes (list $ COMPONENTS PORT). */}}
{{- define "qa.admit" -}}
- ports: [{ port: {{ last . }} }]
  from:
    - podSelector:
        matchLabels:
          {{- include "qa.selector" (list (first .) "") | nindent 10 }}
        matchExpressions: [{ key: app.kubernetes.io/component, operator: In, values: {{ index . 1 | toJson }} }]
{{- end -}}

{{- if .Values.networkPolicy.enabled }}
{{- $workloads := include "qa.workloads" . | fromYaml }}
{{- range $name, $it := $workloads }}
{{- $callers := list }}
{{- range $workloads }}{{ if has $it.program .calls }}{{ $callers = append $callers .name }}{{ end }}{{ end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "qa.metadata" (list $ $name) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "qa.selector" (list $ $name) | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    {{- with $callers }}{{ include "qa.admit" (list $ . 50051) | nindent 4 }}{{ end }}
    {{- if or (eq $name "gateway") (and (eq $name "tracking") $.Values.collector.enabled) }}
    - ports: [{ port: {{ eq $name "gateway" | ternary 8080 8081 }} }]
      from: {{ toJson $.Values.networkPolicy.gatewayFrom }}
    {{- end }}
    {{- if $.Values.telemetry.prometheus }}
    - ports: [{ port: 9464 }]
      from: {{ toJson $.Values.networkPolicy.metricsFrom }}
    {{- end }}
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    - to:
        - podSelector:
            matchLabels:
              {{- include "qa.selector" (list $ "") | nindent 14 }}
    {{- with $it.egress }}{{ toYaml . | nindent 4 }}{{ end }}
{{- end }}

{{- $servers := dict }}
{{- if .Values.trial.enabled }}
{{- $servers = dict "postgres" (list "database" 5432) "nats" (list "nats" 4222) "temporal" (list "temporal" 7233) "s3" (list "s3" 9000) }}
{{- end }}
{{- if .Values.groundingModel.enabled }}{{ $_ := set $servers "grounding-model" (list "models" 8000) }}{{ end }}
{{- range $name, $offer := $servers }}
{{- $users := list }}
{{- range $workloads }}{{ if has (first $offer) (append .needs .settings) }}{{ $users = append $users .name }}{{ end }}{{ end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "qa.metadata" (list $ $name) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "qa.selector" (list $ $name) | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    {{- include "qa.admit" (list $ $users (last $offer)) | nindent 4 }}
{{- end }}
{{- end }}
