name: Save a job
url: /login
tags: [jobs, smoke]
vars: { role: Backend engineer }
steps:
  - use: sign-in
    with: { user: ada, password: "${secret.ADA_PASSWORD}" }
  - do: Save the ${role} job
  - do: Open the saved jobs
  - expect: The ${role} job is listed under Saved jobs
  - do: Remove the ${role} job from the saved jobs
  - expect: The page says that there are no saved jobs
  # The page has only removed its own row, so ask the server.
  - open: /saved
  - see: No saved jobs
