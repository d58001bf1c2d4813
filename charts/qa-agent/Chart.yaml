apiVersion: v2
name: qa-agent
description: A tester made of software. Runs plain-language UI tests on a schedule and after each deploy.
type: application
version: 0.1.0
appVersion: 0.1.0
# For the sleep before a pod is stopped.
kubeVersion: ">=1.30.0-0"
