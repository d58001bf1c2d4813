{{/* The restricted Pod Security profile. Takes a user id. */}}
{{- define "qa.podSecurity" -}}
automountServiceAccountToken: false
# Kubernetes would name these variables QA_AGENT_…, as ours are.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ . }}
  runAsGroup: {{ . }}
  fsGroup: {{ . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: { type: RuntimeDefault }
{{- end -}}

{{/* Takes whether the root filesystem is read-only. */}}
{{- define "qa.containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: {{ . }}
  capabilities: { drop: [ALL] }
{{- end -}}

{{/* Takes (list $ "services") or (list $ "browser"). */}}
{{- define "qa.image" -}}
{{- $root := first . -}}
{{- $image := get $root.Values.images (last .) -}}
image: {{ printf "%s:%s" $image.repository ($image.tag | default $root.Chart.AppVersion) | quote }}
imagePullPolicy: {{ $root.Values.images.pullPolicy }}
{{- end -}}

{{/* Takes (list $ VALUES). */}}
{{- define "qa.placement" -}}
{{- range $key, $value := pick (last .) "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
{{- if $value }}
{{ dict $key $value | toYaml }}
{{- end }}
{{- end }}
{{- with (first .).Values.images.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . | quote }}
  {{- end }}
{{- end }}
{{- end -}}

{{/* Takes (list HANDLER SECONDS_TO_START). */}}
{{- define "qa.probes" -}}
startupProbe:
  {{ first . }}
  periodSeconds: 2
  timeoutSeconds: 5
  failureThreshold: {{ div (last .) 2 }}
readinessProbe:
  {{ first . }}
  periodSeconds: 10
  timeoutSeconds: 5
# Patient, because a restart ends the tests that a pod is running.
livenessProbe:
  {{ first . }}
  periodSeconds: 20
  timeoutSeconds: 10
  failureThreshold: 6
{{- end -}}
