targets:
  default: { url: "${env.APP_URL}" }
models: { grounding: none }
