# Each run replaces the address with that of its proxy.
targets:
  default: { url: "http://127.0.0.1:8000" }
timeout: 10s
