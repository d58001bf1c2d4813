/** Those that can share one database, in any order. */
export const djangoFlows: string[] = [
  'add-group',
  'add-user',
  'deactivate-user',
  'delete-group',
  'edit-user',
  'log-out',
  'rename-site',
  'search-users',
];
