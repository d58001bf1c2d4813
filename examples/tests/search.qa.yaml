name: Search for jobs
url: /login
tags: [jobs, search]
vars: { keyword: engineer }
steps:
  - use: sign-in
    with: { user: ada, password: "${secret.ADA_PASSWORD}" }
  - do: Search the jobs for ${keyword}
  - expect: The results say 3 jobs, and list Senior backend engineer and Frontend engineer
  - do: Narrow the results to the Remote workplace
  - expect: The results say 2 jobs, and list Frontend engineer
