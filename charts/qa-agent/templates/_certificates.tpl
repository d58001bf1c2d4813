{{/* The certificates for the servers in a workload's needs, as a YAML map from a volume's name to its files. Takes (list $ NEEDS). */}}
{{- define "qa.certificates" -}}
{{- $values := (first .).Values -}}
{{- $needs := ternary (list) (last .) $values.trial.enabled -}}
{{- with and (has "database" $needs) $values.database.caSecret.name }}
database-ca: { secret: {{ . | quote }}, files: { DATABASE_CA_FILE: {{ $values.database.caSecret.key | quote }} } }
{{- end }}
{{- with and (has "temporal" $needs) $values.temporal.tls.caSecret.name }}
temporal-ca: { secret: {{ . | quote }}, files: { TEMPORAL_CA_FILE: {{ $values.temporal.tls.caSecret.key | quote }} } }
{{- end }}
{{- with and (has "temporal" $needs) $values.temporal.tls.clientSecret }}
temporal-client: { secret: {{ . | quote }}, files: { TEMPORAL_CERT_FILE: tls.crt, TEMPORAL_KEY_FILE: tls.key } }
{{- end }}
{{- end -}}

{{/* These three take the same, and give lines of a map or a list. */}}
{{- define "qa.certificateVariables" -}}
{{- range $volume, $it := include "qa.certificates" . | fromYaml }}
{{- range $name, $key := $it.files }}
QA_AGENT_{{ $name }}: /var/run/qa-agent/{{ $volume }}/{{ $key }}
{{- end }}
{{- end }}
{{- end -}}

{{- define "qa.certificateMounts" -}}
{{- range $volume, $it := include "qa.certificates" . | fromYaml }}
- { name: {{ $volume }}, mountPath: /var/run/qa-agent/{{ $volume }}, readOnly: true }
{{- end }}
{{- end -}}

{{/* Only the named keys, since an authority's Secret may hold its private key too. */}}
{{- define "qa.certificateVolumes" -}}
{{- range $volume, $it := include "qa.certificates" . | fromYaml }}
- name: {{ $volume }}
  secret:
    secretName: {{ $it.secret | quote }}
    items:
      {{- range $it.files }}
      - { key: {{ . | quote }}, path: {{ . | quote }} }
      {{- end }}
{{- end }}
{{- end -}}
