# Merge into Argo CD's notification settings, and put a runner's token in argocd-notifications-secret as qa-agent-token.
# An Application then asks for a suite with these annotations:
#   notifications.argoproj.io/subscribe.qa-after-sync.qa-agent: ""
#   qa-agent/project: default
#   qa-agent/suite: smoke
#   qa-agent/environment: staging
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-notifications-cm
  namespace: argocd
data:
  service.webhook.qa-agent: |
    url: http://qa-agent-gateway.qa-agent.svc:8080
    headers:
      - { name: Authorization, value: Bearer $qa-agent-token }
      - { name: Content-Type, value: application/json }
  trigger.qa-after-sync: |
    - when: app.status.operationState != nil and app.status.operationState.phase == 'Succeeded' and app.status.health.status == 'Healthy'
      oncePer: app.status.operationState.startedAt
      send: [qa-agent-deployed]
  template.qa-agent-deployed: |
    webhook:
      qa-agent:
        method: POST
        path: /v1/projects/{{ index .app.metadata.annotations "qa-agent/project" }}/suites/{{ index .app.metadata.annotations "qa-agent/suite" }}/webhooks/argocd
        body: |
          {
            "id": {{ printf "%s %s" .app.metadata.name .app.status.operationState.startedAt | toJson }},
            "environment": {{ index .app.metadata.annotations "qa-agent/environment" | default "" | toJson }},
            "build": {{ .app.status.operationState.syncResult.revision | default "" | toJson }}
          }
