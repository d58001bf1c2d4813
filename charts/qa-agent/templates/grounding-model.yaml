{{- with .Values.groundingModel }}
{{- if .enabled }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "qa.metadata" (list $ "grounding-model") | nindent 2 }}
spec:
  replicas: {{ .replicas }}
  # There may be no spare GPU for a new pod.
  strategy:
    rollingUpdate: { maxUnavailable: 1, maxSurge: 0 }
  progressDeadlineSeconds: 2400
  selector:
    matchLabels:
      {{- include "qa.selector" (list $ "grounding-model") | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "qa.selector" (list $ "grounding-model") | nindent 8 }}
    spec:
      {{- include "qa.podSecurity" 10001 | nindent 6 }}
      {{- include "qa.placement" (list $ .) | indent 6 }}
      containers:
        - name: vllm
          image: {{ .image | quote }}
          command: [vllm, serve]
          args: {{ concat (list .model "--host" "0.0.0.0" "--port" "8000") .args | toJson }}
          env:
            - { name: HOME, value: /cache }
            # PyTorch asks for a name, and the image has none for this user.
            - { name: USER, value: vllm }
            - { name: VLLM_NO_USAGE_STATS, value: "1" }
            - { name: HF_HUB_DISABLE_TELEMETRY, value: "1" }
          {{- with .existingSecret }}
          envFrom: [{ secretRef: { name: {{ . | quote }} } }]
          {{- end }}
          ports: [{ name: http, containerPort: 8000 }]
          {{- include "qa.probes" (list "httpGet: { path: /health, port: http }" 1800) | nindent 10 }}
          resources: {{ toJson .resources }}
          {{- include "qa.containerSecurity" true | nindent 10 }}
          volumeMounts:
            - { name: cache, mountPath: /cache }
            - { name: scratch, mountPath: /tmp }
            - { name: shared-memory, mountPath: /dev/shm }
      volumes:
        - name: cache
          {{- if .cacheClaim }}
          persistentVolumeClaim: { claimName: {{ .cacheClaim | quote }} }
          {{- else }}
          emptyDir: {}
          {{- end }}
        - { name: scratch, emptyDir: {} }
        - { name: shared-memory, emptyDir: { medium: Memory, sizeLimit: 8Gi } }
---
apiVersion: v1
kind: Service
metadata:
  {{- include "qa.metadata" (list $ "grounding-model") | nindent 2 }}
spec:
  selector:
    {{- include "qa.selector" (list $ "grounding-model") | nindent 4 }}
  ports: [{ name: http, port: 8000, targetPort: http }]
{{- end }}
{{- end }}
