{{- /* A trial's database does not exist until after the hooks. */}}
{{- if and .Values.migrations.enabled (not .Values.trial.enabled) }}
{{- $it := .Values.defaults }}
{{- $needs := list $ (list "database") }}
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "qa.metadata" (list $ "migration") | nindent 2 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 1
  activeDeadlineSeconds: 900
  template:
    metadata:
      labels:
        {{- include "qa.selector" (list $ "migration") | nindent 8 }}
        {{- with $it.podLabels }}{{ toYaml . | nindent 8 }}{{ end }}
      annotations: {{ toJson $it.podAnnotations }}
    spec:
      restartPolicy: Never
      {{- include "qa.podSecurity" 10001 | nindent 6 }}
      {{- include "qa.placement" (list $ $it) | indent 6 }}
      containers:
        - name: migration
          {{- include "qa.image" (list $ "services") | nindent 10 }}
          args: [node, dist/services/tracking.js, --migrate]
          {{- include "qa.env" (list (print (include "qa.databaseVariable" $) (include "qa.certificateVariables" $needs)) $it.env) | nindent 10 }}
          resources: {{ toJson $it.resources }}
          {{- include "qa.containerSecurity" true | nindent 10 }}
          volumeMounts: {{ concat (include "qa.certificateMounts" $needs | fromYamlArray) $it.volumeMounts | default list | toJson }}
      volumes: {{ concat (include "qa.certificateVolumes" $needs | fromYamlArray) $it.volumes | default list | toJson }}
{{- end }}
