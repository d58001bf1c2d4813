export const devices = `
    create table devices (
      id text primary key,
      host text not null,
      address text not null,
      labels jsonb not null,
      problem text not null default '', -- why it is in quarantine
      drained boolean not null default false, -- by an operator
      leaving boolean not null default false, -- its broker is shutting down
      seen_at timestamptz not null default now()
    );
    create table leases (
      id text primary key,
      attempt_id text not null unique,
      device_id text not null unique,
      host text not null,
      project text not null,
      run_id text not null,
      holder text not null,
      revoked boolean not null default false,
      granted_at timestamptz not null default now(),
      expires_at timestamptz not null
    );
    create table lease_queue (
      attempt_id text primary key,
      project text not null,
      run_id text not null,
      labels jsonb not null,
      since timestamptz not null default now(),
      asked_at timestamptz not null default now()
    );`;
