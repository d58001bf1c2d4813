export const pool = `
  alter table lease_queue
    add column holder text not null default '',
    add column priority integer not null default 0,
    add column needs jsonb not null default '{}'; -- what it asks for besides a device's labels
  alter table leases
    add column account text,
    add column locks text[] not null default '{}';
  create unique index on leases (project, account);
  alter table devices
    add column withheld text not null default '', -- why its owner does not lend it now
    add column terms jsonb; -- what its owner allows

  create table account_pools (
    project text not null,
    persona text not null,
    pool json not null, -- AccountPool
    primary key (project, persona)
  );
  create table accounts (
    project text not null,
    name text not null,
    persona text not null,
    targets text[] not null,
    resets boolean not null, -- its pool has requests that reset it
    used_on text, -- the URL of the last test's target, until the account has been reset
    lent_at timestamptz not null default 'epoch',
    reset_after timestamptz not null default now(), -- no broker tries a reset sooner
    problem text not null default '',
    failing_since timestamptz,
    primary key (project, name),
    foreign key (project, persona) references account_pools on delete cascade
  );
  create table spent_codes (
    source text primary key, -- a hash of where the codes come from
    latest text not null, -- a hash of the last one that a test was given
    spent_at timestamptz not null default now()
  );
  create table project_secrets (
    project text not null,
    name text not null,
    sealed text not null,
    updated_at timestamptz not null default now(),
    primary key (project, name)
  );
  create table lenders (
    name text primary key,
    token_sha256 text not null unique,
    owner text not null,
    projects text[] not null,
    labels jsonb not null,
    hours text not null default '',
    time_zone text not null default 'UTC',
    taken_back text[] not null default '{}',
    link_id text not null default '',
    address text not null default '', -- of the broker that holds its connection
    seen_at timestamptz not null default 'epoch',
    enrolled_at timestamptz not null default now()
  );`;
