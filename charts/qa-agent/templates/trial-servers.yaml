{{- if .Values.trial.enabled }}
{{- range $name, $it := .Files.Get "files/trial-servers.yaml" | fromYaml }}
{{- $own := get $.Values.trial $name }}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "qa.metadata" (list $ $name) | nindent 2 }}
spec:
  serviceName: {{ include "qa.name" $ }}-{{ $name }}
  selector:
    matchLabels:
      {{- include "qa.selector" (list $ $name) | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "qa.selector" (list $ $name) | nindent 8 }}
    spec:
      {{- include "qa.podSecurity" $it.user | nindent 6 }}
      {{- include "qa.placement" (list $ $.Values.defaults) | indent 6 }}
      containers:
        - name: {{ $name }}
          image: {{ $own.image | quote }}
          {{- pick $it "command" "args" | toYaml | nindent 10 }}
          env:
            {{- with $it.secret }}
            - name: PASSWORD
              {{- include "qa.fromSecret" (list (include "qa.generatedSecret" $) .) | fromYaml | toYaml | nindent 14 }}
            {{- end }}
            {{- range $variable, $value := $it.env }}
            - { name: {{ $variable }}, value: {{ $value | quote }} }
            {{- end }}
          ports:
            {{- range $portName, $port := $it.ports }}
            - { name: {{ $portName }}, containerPort: {{ $port }} }
            {{- end }}
          {{- include "qa.probes" (list $it.probe 300) | nindent 10 }}
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1Gi }
          {{- include "qa.containerSecurity" true | nindent 10 }}
          volumeMounts:
            - { name: data, mountPath: /data }
            {{- range $it.scratch }}
            - { name: {{ base . }}, mountPath: {{ . }} }
            {{- end }}
      volumes:
        {{- range $it.scratch }}
        - { name: {{ base . }}, emptyDir: {} }
        {{- end }}
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $.Values.trial.storageClass }}
        storageClassName: {{ . | quote }}
        {{- end }}
        resources: { requests: { storage: {{ $own.storage }} } }
---
apiVersion: v1
kind: Service
metadata:
  {{- include "qa.metadata" (list $ $name) | nindent 2 }}
spec:
  selector:
    {{- include "qa.selector" (list $ $name) | nindent 4 }}
  ports:
    {{- range $portName, $port := $it.ports }}
    - { name: {{ $portName }}, port: {{ $port }} }
    {{- end }}
{{- end }}
{{- end }}
