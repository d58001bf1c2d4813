steps:
  - request: POST /test-support/reset
    timeout: 2m
