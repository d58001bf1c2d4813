# Ten actions, over five page loads.
inputs: [role]
steps:
  - do: Sign in as ada
    via:
      - { type: ada, into: Username }
      - { type: "${secret.ADA_PASSWORD}", into: Password }
      - tap: Sign in
  - do: Search for remote engineering jobs
    via:
      - { type: engineer, into: Keywords }
      - tap: Search
      - { select: Remote, from: Workplace }
      - tap: Search
  - see: 2 jobs
  - do: Save the ${role} job, and remove it from the saved jobs
    via:
      - { tap: Save, in: "${role}" }
      - tap: Saved jobs
      - { tap: Remove, in: "${role}" }
  - see: No saved jobs
