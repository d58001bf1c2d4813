{{- if not .Values.serviceAccount.name }}
# It has no role: no service calls Kubernetes.
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "qa.metadata" (list $ "services") | nindent 2 }}
  annotations: {{ toJson .Values.serviceAccount.annotations }}
automountServiceAccountToken: false
{{- end }}
