{{- range $name, $it := include "qa.workloads" . | fromYaml }}
{{- $files := include "qa.settingsFiles" (list $ $it) | fromYaml }}
{{- $hasBrowser := has "browser" $it.needs }}
{{- $projectSecrets := has "devices" $it.needs | ternary $.Values.projectSecrets dict }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "qa.metadata" (list $ $name) | nindent 2 }}
spec:
  {{- if not $it.autoscaling.enabled }}
  replicas: {{ $it.replicas }}
  {{- end }}
  revisionHistoryLimit: 3
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 25% }
  selector:
    matchLabels:
      {{- include "qa.selector" (list $ $name) | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "qa.selector" (list $ $name) | nindent 8 }}
        qa-agent/program: {{ $it.program }}
        {{- with $it.podLabels }}{{ toYaml . | nindent 8 }}{{ end }}
      annotations:
        # Services read their settings as they start.
        checksum/settings: {{ toYaml $files | sha256sum }}
        {{- if $.Values.telemetry.prometheus }}
        prometheus.io/scrape: "true"
        prometheus.io/port: "9464"
        {{- end }}
        {{- with $it.podAnnotations }}{{ toYaml . | nindent 8 }}{{ end }}
    spec:
      serviceAccountName: {{ $.Values.serviceAccount.name | default (printf "%s-services" (include "qa.name" $)) | quote }}
      terminationGracePeriodSeconds: {{ add $it.stopSeconds 10 }}
      {{- include "qa.podSecurity" 10001 | nindent 6 }}
      {{- include "qa.placement" (list $ $it) | indent 6 }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "qa.selector" (list $ $name) | nindent 14 }}
      containers:
        - name: {{ $name }}
          {{- include "qa.image" (list $ (ternary "browser" "services" $hasBrowser)) | nindent 10 }}
          args: {{ concat (list "node") $it.nodeArgs (list (printf "dist/services/%s.js" $it.program)) | toJson }}
          {{- include "qa.env" (list (include "qa.variables" (list $ $it)) $it.env) | nindent 10 }}
          {{- with and $it.settings (get $.Values $it.settings).existingSecret }}
          envFrom: [{ secretRef: { name: {{ . | quote }} } }]
          {{- end }}
          ports:
            {{- if eq $name "gateway" }}
            - { name: http, containerPort: 8080 }
            {{- else }}
            - { name: grpc, containerPort: 50051 }
            {{- end }}
            {{- if and (eq $name "tracking") $.Values.collector.enabled }}
            - { name: collector, containerPort: 8081 }
            {{- end }}
            {{- if $.Values.telemetry.prometheus }}
            - { name: metrics, containerPort: 9464 }
            {{- end }}
          {{- if eq $name "gateway" }}
          {{- $probes := include "qa.probes" (list "httpGet: { path: /healthz, port: http }" 300) | fromYaml }}
          {{- $_ := set $probes.readinessProbe.httpGet "path" "/readyz?exclude=S3" }}
          {{- toYaml $probes | nindent 10 }}
          # Until the ingress has stopped sending requests here.
          lifecycle: { preStop: { sleep: { seconds: 5 } } }
          {{- else }}
          {{- include "qa.probes" (list "grpc: { port: 50051 }" 300) | nindent 10 }}
          {{- end }}
          resources: {{ toJson $it.resources }}
          {{- include "qa.containerSecurity" $it.readOnlyRootFilesystem | nindent 10 }}
          volumeMounts:
            - { name: scratch, mountPath: /tmp }
            {{- if $hasBrowser }}
            # Chromium keeps its shared memory in one or the other, depending on its flags.
            - { name: scratch, mountPath: /dev/shm }
            {{- end }}
            - { name: settings, mountPath: /etc/qa-agent, readOnly: true }
            {{- if has "access" $it.needs }}
            - { name: access, mountPath: /var/run/qa-agent/access, readOnly: true }
            {{- end }}
            {{- range $project, $secret := $projectSecrets }}
            - { name: secrets-{{ sha256sum $project | trunc 8 }}, mountPath: /var/run/qa-agent/secrets/{{ $project }}, readOnly: true }
            {{- end }}
            {{- include "qa.certificateMounts" (list $ $it.needs) | nindent 12 }}
            {{- with $it.volumeMounts }}{{ toYaml . | nindent 12 }}{{ end }}
      volumes:
        - name: scratch
          {{- if $hasBrowser }}
          emptyDir: { medium: Memory, sizeLimit: {{ $.Values.browsers.sharedMemory }} }
          {{- else }}
          emptyDir: { sizeLimit: 1Gi }
          {{- end }}
        - name: settings
          {{- if $files }}
          configMap:
            name: {{ include "qa.name" $ }}-{{ $name }}
            items:
              {{- range $path, $content := $files }}
              - { key: {{ replace "/" "." $path }}, path: {{ $path }} }
              {{- end }}
          {{- else }}
          emptyDir: {}
          {{- end }}
        {{- if has "access" $it.needs }}
        - name: access
          secret:
            secretName: {{ $.Values.access.existingSecret | default (include "qa.generatedSecret" $) | quote }}
            items: [{ key: access.yaml, path: access.yaml }]
        {{- end }}
        {{- range $project, $secret := $projectSecrets }}
        - { name: secrets-{{ sha256sum $project | trunc 8 }}, secret: { secretName: {{ $secret | quote }} } }
        {{- end }}
        {{- include "qa.certificateVolumes" (list $ $it.needs) | nindent 8 }}
        {{- with $it.volumes }}{{ toYaml . | nindent 8 }}{{ end }}
{{- end }}
