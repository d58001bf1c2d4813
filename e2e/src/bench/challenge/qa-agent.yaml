# Each run replaces the address with that of the app it started.
targets:
  default: { url: "http://127.0.0.1:8000" }
