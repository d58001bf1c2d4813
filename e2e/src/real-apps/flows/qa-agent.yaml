# Each run replaces the address with that of the app it started.
targets:
  default: { url: "http://127.0.0.1:8000" }
  japanese: { url: "http://127.0.0.1:8000", locale: ja }
  arabic: { url: "http://127.0.0.1:8000", locale: ar }
timeout: 30s
# With a model set, the planner alone chooses the element, which halves the calls.
models: { grounding: none }
budget: { actions: 10 }
