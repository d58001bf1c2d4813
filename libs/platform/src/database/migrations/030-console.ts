export const consoleTables = `
  create table sessions (
    id_hash text primary key,
    token_hash text, -- if signed in with a token
    person json, -- if signed in by OIDC: name, email and groups
    expires_at timestamptz not null
  );
  create table activity (
    id bigint generated always as identity primary key,
    project text not null, -- empty for the pool
    who text not null,
    action text not null,
    subject text not null,
    at timestamptz not null default now()
  );
  create index on activity (project, id desc);`;
