{{- with .Values.ingress }}
{{- if .enabled }}
{{- $hosts := dict "gateway" (required "ingress.host is needed" .host) }}
{{- if .collectorHost }}
{{- if not $.Values.collector.enabled }}{{ fail "ingress.collectorHost needs collector.enabled" }}{{ end }}
{{- $_ := set $hosts "collector" .collectorHost }}
{{- end }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "qa.metadata" (list $ "gateway") | nindent 2 }}
  annotations: {{ toJson .annotations }}
spec:
  {{- with .className }}
  ingressClassName: {{ . | quote }}
  {{- end }}
  {{- with .tlsSecret }}
  tls: [{ secretName: {{ . | quote }}, hosts: {{ values $hosts | sortAlpha | toJson }} }]
  {{- end }}
  rules:
    {{- range $service, $host := $hosts }}
    - host: {{ $host | quote }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: {{ include "qa.name" $ }}-{{ $service }}, port: { name: http } }
    {{- end }}
{{- end }}
{{- end }}
