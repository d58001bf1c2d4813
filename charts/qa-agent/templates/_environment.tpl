{{/* Takes (list SECRET KEY). */}}
{{- define "qa.fromSecret" -}}
{ valueFrom: { secretKeyRef: { name: {{ first . | quote }}, key: {{ last . | quote }} } } }
{{- end -}}

{{- define "qa.databaseVariable" -}}
{{- $own := list .Values.database.urlSecret.name .Values.database.urlSecret.key -}}
QA_AGENT_DATABASE_URL: {{ include "qa.fromSecret" (ternary (list (include "qa.generatedSecret" .) "database-url") $own .Values.trial.enabled) }}
{{- end -}}

{{/* What tests may not connect to: every pod of the release, the Services that have addresses of their own, and its servers. */}}
{{- define "qa.closedAddresses" -}}
{{- $values := .Values -}}
{{- $own := list "pods" "gateway" -}}
{{- if $values.trial.enabled }}{{ $own = concat $own (.Files.Get "files/trial-servers.yaml" | fromYaml | keys | sortAlpha) }}{{ end -}}
{{- if $values.groundingModel.enabled }}{{ $own = append $own "grounding-model" }}{{ end -}}
{{- $closed := list -}}
{{- range $own }}{{ $closed = append $closed (include "qa.host" (list $ .)) }}{{ end -}}
{{- $servers := list $values.temporal.address (urlParse $values.temporal.uiUrl).host -}}
{{- range $values.phones }}{{ $servers = append $servers (urlParse .appium).host }}{{ end -}}
{{- range $servers -}}
  {{- /* A Service has its address to itself. Elsewhere, ports 80 and 443 may be an ingress that apps share. */ -}}
  {{- if regexMatch "\\.svc([.:]|$)" . }}{{ $closed = append $closed (regexReplaceAll ":[0-9]+$" . "") -}}
  {{- else if regexMatch ":[0-9]{4,5}$" . }}{{ $closed = append $closed . }}{{ end -}}
{{- end -}}
{{- concat $closed $values.closedAddresses | uniq | join "," -}}
{{- end -}}

{{/* A workload's variables as a YAML map, of texts or of their sources. Takes (list $ WORKLOAD). */}}
{{- define "qa.variables" -}}
{{- $root := first . -}}
{{- $it := last . -}}
{{- $values := $root.Values -}}
{{- $trial := $values.trial.enabled -}}
{{- $generated := include "qa.generatedSecret" $root -}}
{{- $keys := $values.keys.existingSecret | default $generated -}}
QA_AGENT_LISTEN: 0.0.0.0:{{ eq $it.name "gateway" | ternary 8080 50051 }}
QA_AGENT_SERVICE_TOKEN: {{ include "qa.fromSecret" (list $keys "service-token") }}
QA_AGENT_LOG_LEVEL: {{ $values.logLevel }}
QA_AGENT_STOP_SECONDS: {{ $it.stopSeconds | int | quote }}
QA_AGENT_SETTINGS_DIR: /etc/qa-agent

{{- range without $it.calls $it.program }}
QA_AGENT_{{ . | trimPrefix "device-" | upper | replace "-" "_" }}_ADDRESS: {{ include "qa.host" (list $root .) }}:50051
{{- end }}

{{- if has "database" $it.needs }}
{{ include "qa.databaseVariable" $root }}
{{- end }}

{{- include "qa.certificateVariables" (list $root $it.needs) }}

{{- if has "nats" $it.needs }}
QA_AGENT_NATS_URL: {{ include "qa.fromSecret" (ternary (list $generated "nats-url") (list $values.nats.urlSecret.name $values.nats.urlSecret.key) $trial) }}
{{- end }}

{{- if and (has "temporal" $it.needs) $trial }}
QA_AGENT_TEMPORAL_ADDRESS: {{ include "qa.host" (list $root "temporal") }}:7233
{{- else if has "temporal" $it.needs }}
QA_AGENT_TEMPORAL_ADDRESS: {{ $values.temporal.address | quote }}
QA_AGENT_TEMPORAL_NAMESPACE: {{ $values.temporal.namespace | quote }}
QA_AGENT_TEMPORAL_TASK_QUEUE: {{ $values.temporal.taskQueue | quote }}
QA_AGENT_TEMPORAL_TLS: {{ ternary "true" "" $values.temporal.tls.enabled | quote }}
QA_AGENT_TEMPORAL_SERVER_NAME: {{ $values.temporal.tls.serverName | quote }}
{{- if $values.temporal.apiKeySecret.name }}
QA_AGENT_TEMPORAL_API_KEY: {{ include "qa.fromSecret" (list $values.temporal.apiKeySecret.name $values.temporal.apiKeySecret.key) }}
{{- end }}
{{- end }}

{{- if and (has "s3" $it.needs) $trial }}
QA_AGENT_S3_BUCKET: qa-agent
QA_AGENT_S3_ENDPOINT: http://{{ include "qa.host" (list $root "s3") }}:9000
AWS_REGION: us-east-1
AWS_ACCESS_KEY_ID: qa-agent
AWS_SECRET_ACCESS_KEY: {{ include "qa.fromSecret" (list $generated "s3-password") }}
AWS_EC2_METADATA_DISABLED: "true"
{{- else if has "s3" $it.needs }}
QA_AGENT_S3_BUCKET: {{ $values.s3.bucket | quote }}
QA_AGENT_S3_ENDPOINT: {{ $values.s3.endpoint | quote }}
AWS_REGION: {{ $values.s3.region | quote }}
{{- $credentials := $values.s3.credentialsSecret }}
{{- if $credentials.name }}
AWS_ACCESS_KEY_ID: {{ include "qa.fromSecret" (list $credentials.name $credentials.accessKeyIdKey) }}
AWS_SECRET_ACCESS_KEY: {{ include "qa.fromSecret" (list $credentials.name $credentials.secretAccessKeyKey) }}
{{- end }}
{{- end }}

{{- if has "public-url" $it.needs }}
QA_AGENT_PUBLIC_URL: {{ include "qa.publicUrl" $root | quote }}
{{- end }}

{{- if eq $it.name "gateway" }}
QA_AGENT_ACCESS_FILE: /var/run/qa-agent/access/access.yaml
QA_AGENT_RETENTION_DAYS: {{ $values.retentionDays | int | quote }}
QA_AGENT_S3_MANAGED: {{ or $trial $values.s3.managed | quote }}
QA_AGENT_TEMPORAL_UI_URL: {{ $values.temporal.uiUrl | default (ternary "http://localhost:8233" "" $trial) | quote }}
{{- end }}

{{- if has "devices" $it.needs }}
POD_IP: { valueFrom: { fieldRef: { fieldPath: status.podIP } } }
QA_AGENT_HOST_NAME: { valueFrom: { fieldRef: { fieldPath: metadata.name } } }
QA_AGENT_ADVERTISE: $(POD_IP):50051
QA_AGENT_INVENTORY: /etc/qa-agent/inventory.yaml
QA_AGENT_SECRETS_DIR: /var/run/qa-agent/secrets
QA_AGENT_SECRETS_KEY: {{ include "qa.fromSecret" (list $keys "secrets-key") }}
QA_AGENT_CLOSED_ADDRESSES: {{ include "qa.closedAddresses" $root | quote }}
{{- if $values.collector.enabled }}
QA_AGENT_COLLECTOR_ADDRESS: {{ include "qa.host" (list $root "collector") }}:8081
{{- end }}
{{- end }}

{{- if and (eq $it.name "tracking") $values.collector.enabled }}
QA_AGENT_COLLECTOR_LISTEN: 0.0.0.0:8081
QA_AGENT_COLLECTOR_KEY: {{ include "qa.fromSecret" (list $keys "collector-key") }}
{{- end }}

OTEL_EXPORTER_OTLP_ENDPOINT: {{ $values.telemetry.otlpEndpoint | quote }}
{{- if $values.telemetry.prometheus }}
OTEL_METRICS_EXPORTER: prometheus
OTEL_EXPORTER_PROMETHEUS_HOST: 0.0.0.0
OTEL_EXPORTER_PROMETHEUS_PORT: "9464"
{{- end }}
{{- end -}}

{{/* A container's `env`, sorted by name, from (list OURS THEIRS). Theirs win, and an empty one is left out. */}}
{{- define "qa.env" -}}
{{- $all := first . | fromYaml -}}
{{- with $all.Error }}{{ fail . }}{{ end -}}
{{- range $name, $value := last . }}{{ $_ := set $all $name $value }}{{ end -}}
env:
{{- range $name, $value := $all }}
{{- if kindIs "map" $value }}
  - name: {{ $name | quote }}
    {{- toYaml $value | nindent 4 }}
{{- else if $value }}
  - { name: {{ $name | quote }}, value: {{ $value | quote }} }
{{- end }}
{{- end }}
{{- end -}}
