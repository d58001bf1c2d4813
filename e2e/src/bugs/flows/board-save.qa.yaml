url: /jobs
steps:
  - do: Save the Backend engineer job
    via:
      - { tap: Save, in: Backend engineer }
  - see: Job saved
  - tap: Saved jobs
  - { see: Backend engineer, in: Saved jobs }
  - events:
      - { name: job_saved, count: 1, properties: { source: list, jobId: { matches: "[a-z-]+" } } }
