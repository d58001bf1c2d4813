url: /jobs
steps:
  - { type: engineer, into: Keywords }
  - tap: Search
  - { run: checks/counts.ts, function: jobs }
  - not-see: Product designer
  - events:
      - { name: search_performed, properties: { query: engineer, results: { present: true } } }
