{{- range $name, $it := include "qa.workloads" . | fromYaml }}
{{- if $it.autoscaling.enabled }}
{{- if gt (int $it.replicas) (int $it.autoscaling.maxReplicas) }}
{{- fail (printf "services.%s: replicas is above autoscaling.maxReplicas" $name) }}
{{- end }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "qa.metadata" (list $ $name) | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ include "qa.name" $ }}-{{ $name }} }
  minReplicas: {{ $it.replicas }}
  maxReplicas: {{ $it.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ $it.autoscaling.cpuPercent }} }
  behavior:
    # Suites come in bursts.
    scaleDown: { stabilizationWindowSeconds: 900 }
{{- end }}
{{- end }}
