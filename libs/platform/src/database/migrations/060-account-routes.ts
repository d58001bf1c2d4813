export const accountRoutes = `
  alter table accounts
    add column used_route jsonb; -- the proxy and certificate settings of the target in used_on
`;
