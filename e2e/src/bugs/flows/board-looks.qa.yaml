url: /jobs/data-analyst
steps:
  - expect: The Save and Apply buttons stand side by side, clear of the job's title
