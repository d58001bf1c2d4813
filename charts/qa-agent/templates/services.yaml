apiVersion: v1
kind: Service
metadata:
  {{- include "qa.metadata" (list $ "gateway") | nindent 2 }}
spec:
  selector:
    {{- include "qa.selector" (list $ "gateway") | nindent 4 }}
  ports: [{ name: http, port: 8080, targetPort: http }]
---
apiVersion: v1
kind: Service
metadata:
  {{- include "qa.metadata" (list $ "pods") | nindent 2 }}
spec:
  # Its name gives brokers the address of every pod, which they close to tests.
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    {{- include "qa.selector" (list $ "") | nindent 4 }}
{{- if .Values.collector.enabled }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "qa.metadata" (list $ "collector") | nindent 2 }}
spec:
  selector:
    {{- include "qa.selector" (list $ "tracking") | nindent 4 }}
  ports: [{ name: http, port: 8081, targetPort: collector }]
{{- end }}
{{- $called := list }}
{{- range include "qa.workloads" . | fromYaml }}{{ $called = concat $called .calls }}{{ end }}
{{- range uniq $called }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "qa.metadata" (list $ .) | nindent 2 }}
spec:
  # Headless, so that a caller knows every pod and its calls take turns.
  clusterIP: None
  selector:
    {{- include "qa.selector" (list $ "") | nindent 4 }}
    qa-agent/program: {{ . }}
  ports: [{ name: grpc, port: 50051, targetPort: grpc, appProtocol: grpc }]
{{- end }}
