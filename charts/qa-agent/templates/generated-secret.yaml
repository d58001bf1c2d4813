{{- $names := list }}
{{- if not .Values.keys.existingSecret }}{{ $names = concat $names (list "service-token" "secrets-key" "collector-key") }}{{ end }}
{{- if not .Values.access.existingSecret }}{{ $names = append $names "admin-token" }}{{ end }}
{{- if .Values.trial.enabled }}{{ $names = concat $names (list "postgres-password" "nats-token" "s3-password") }}{{ end }}
{{- if $names }}
{{- $data := dict }}
{{- range $key, $value := (lookup "v1" "Secret" .Release.Namespace (include "qa.generatedSecret" .)).data }}
{{- $_ := set $data $key (b64dec $value) }}
{{- end }}
{{- range $names }}{{ $_ := set $data . (coalesce (get $data .) (and $.Values.trial.enabled $.Values.trial.password) (randAlphaNum 48)) }}{{ end }}

{{- if not .Values.access.existingSecret }}
{{- $admin := dict "name" "admin" "role" "admin" "sha256" (get $data "admin-token" | sha256sum) }}
{{- $_ := set $data "access.yaml" (dict "version" 1 "tokens" (list $admin) | toYaml) }}
{{- end }}
{{- if .Values.trial.enabled }}
{{- $_ := set $data "database-url" (printf "postgres://qa:%s@%s:5432/postgres" (get $data "postgres-password") (include "qa.host" (list $ "postgres"))) }}
{{- $_ := set $data "nats-url" (printf "nats://%s@%s:4222" (get $data "nats-token") (include "qa.host" (list $ "nats"))) }}
{{- end }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "qa.metadata" (list $ "generated") | nindent 2 }}
  annotations:
    # The database outlives the release, and its secrets cannot be read without secrets-key.
    helm.sh/resource-policy: keep
data:
  {{- range $key, $value := $data }}
  {{ $key }}: {{ b64enc $value | quote }}
  {{- end }}
{{- end }}
