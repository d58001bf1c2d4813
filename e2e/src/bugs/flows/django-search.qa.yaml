url: /admin/
steps:
  - tap: Users
  - { type: bob, into: Search }
  - { tap: Search }
  - see: bobby@example.com
  - { run: checks/counts.ts, function: users }
  - events:
      - { name: search, count: 1, properties: { search_term: bob } }
