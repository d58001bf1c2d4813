{{- range $name, $it := include "qa.workloads" . | fromYaml }}
{{- if $it.disruptionBudget.enabled }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "qa.metadata" (list $ $name) | nindent 2 }}
spec:
  maxUnavailable: {{ $it.disruptionBudget.maxUnavailable }}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "qa.selector" (list $ $name) | nindent 6 }}
{{- end }}
{{- end }}
