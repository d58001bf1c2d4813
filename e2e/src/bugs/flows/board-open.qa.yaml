# Its checks hold on any job's page.
url: /jobs
steps:
  - tap: Data analyst
  - see: About the role
  - tap: Apply
  - see: Your details
