{{- range $name, $it := include "qa.workloads" . | fromYaml }}
{{- with include "qa.settingsFiles" (list $ $it) | fromYaml }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "qa.metadata" (list $ $name) | nindent 2 }}
data:
  {{- range $path, $content := . }}
  {{ replace "/" "." $path }}: |
    {{- $content | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}
