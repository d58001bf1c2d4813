{{/* Short enough for the longest suffix, and for the hash that a StatefulSet adds to its pods' labels. */}}
{{- define "qa.name" -}}
{{- $own := contains "qa-agent" .Release.Name | ternary .Release.Name (printf "%s-qa-agent" .Release.Name) -}}
{{- .Values.fullnameOverride | default $own | trunc 42 | trimSuffix "-" -}}
{{- end -}}

{{/* The next three take (list $ COMPONENT). */}}
{{- define "qa.host" -}}
{{ include "qa.name" (first .) }}-{{ last . }}.{{ (first .).Release.Namespace }}.svc
{{- end -}}

{{- define "qa.selector" -}}
app.kubernetes.io/name: qa-agent
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
{{- with last . }}
app.kubernetes.io/component: {{ . }}
{{- end }}
{{- end -}}

{{- define "qa.metadata" -}}
{{- $root := first . -}}
name: {{ include "qa.name" $root }}-{{ last . }}
namespace: {{ $root.Release.Namespace | quote }}
labels:
  {{- include "qa.selector" . | nindent 2 }}
  app.kubernetes.io/version: {{ $root.Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ $root.Release.Service }}
{{- end -}}

{{- define "qa.publicUrl" -}}
{{- $ingress := .Values.ingress -}}
{{- $fromIngress := printf "%s://%s" (empty $ingress.tlsSecret | ternary "http" "https") $ingress.host -}}
{{- .Values.publicUrl | default (ternary $fromIngress "http://localhost:8080" $ingress.enabled) -}}
{{- end -}}

{{- define "qa.generatedSecret" -}}
{{ include "qa.name" . }}-generated
{{- end -}}

{{/* Each workload's entry in files/services.yaml with its values, as YAML. */}}
{{- define "qa.workloads" -}}
{{- $workloads := dict -}}
{{- range $name, $traits := .Files.Get "files/services.yaml" | fromYaml -}}
  {{- if or (ne $name "phone-broker") $.Values.phones -}}
    {{- $plain := dict "name" $name "program" $name "calls" list "settings" "" -}}
    {{- $own := get $.Values.services $name | default dict | deepCopy -}}
    {{- $_ := set $workloads $name (mergeOverwrite $plain $traits (deepCopy $.Values.defaults) $own) -}}
  {{- end -}}
{{- end -}}
{{- toYaml $workloads -}}
{{- end -}}
