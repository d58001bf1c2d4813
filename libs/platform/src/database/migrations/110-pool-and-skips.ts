export const poolAndSkips = `
  alter table leases
    add column priority integer not null default 0;
  alter table devices
    add column kept_for integer not null default 0, -- the lowest priority that may have it before kept_until
    add column kept_until timestamptz not null default 'epoch';
  alter table accounts
    add column lacks text not null default ''; -- a secret that it names, and that is not set
  alter table tests
    add column skip text not null default ''; -- why it is left out, as the test itself says
`;
