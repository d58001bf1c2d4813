url: /admin/auth/user/
steps:
  - expect: The filters stand beside the table of users, and cover none of it
