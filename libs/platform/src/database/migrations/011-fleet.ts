export const fleet = `
    alter table runs
      add column stop_reason text not null default '', -- why it was asked to stop
      add column muted text[] not null default '{}', -- the tests that were left out
      add column build_checked boolean not null default false;
    alter table run_tests
      add column target text not null default '',
      add column variant text not null default '',
      add column owner text not null default '',
      add column healed boolean not null default false,
      add column intermittent boolean not null default false, -- a replay came through the step that had gone wrong
      add column incident text not null default '';
    alter table bugs
      add column created_at timestamptz not null default now(),
      add column admitted_at timestamptz; -- when the hourly cap let it go to the trackers
    create index on bugs (project, admitted_at);
    create table mutes (
      project text not null,
      test text not null, -- its name
      until timestamptz not null,
      reason text not null,
      muted_by text not null,
      primary key (project, test)
    );
    create table holds (
      id text primary key,
      project text not null,
      kind text not null, -- pause or maintenance
      suite text not null, -- empty for all
      starts_at timestamptz not null,
      ends_at timestamptz,
      repeat text not null, -- daily, weekly or empty
      reason text not null,
      held_by text not null
    );
    create table limits (
      project text primary key,
      limits jsonb not null
    );
    create table model_spend (
      project text not null,
      day date not null, -- in UTC
      run_id text not null,
      tokens double precision not null,
      usd double precision not null,
      primary key (project, day, run_id)
    );
    create index on model_spend (run_id);
    create table incidents (
      id text primary key,
      project text not null,
      place text not null, -- equal wherever one outage shows
      kind text not null, -- app or entry
      title text not null,
      target text not null,
      reason text not null,
      owners text[] not null,
      run_id text not null,
      opened_at timestamptz not null default now(),
      last_seen_at timestamptz not null default now(),
      healing_tried_at timestamptz not null default now(),
      resolved_at timestamptz,
      resolved_by text not null default ''
    );
    create unique index on incidents (project, place) where resolved_at is null;
    create index on incidents (project, opened_at desc);
    create index on run_tests (incident) where incident <> '';
    create table gates (
      project text not null,
      name text not null,
      rule json not null,
      primary key (project, name)
    );
    create table gate_checks (
      id text primary key,
      project text not null,
      gate text not null,
      rule json not null, -- as it was when the deploy came
      deploy json not null,
      lane text not null, -- a newer deploy supersedes an older one in the same lane
      deployed_at timestamptz not null,
      state text not null, -- pending, passed, blocked, superseded or overridden
      runs text[] not null,
      reasons json not null default '[]',
      allowed json not null default '[]',
      build_checked boolean not null default false,
      override_by text,
      override_reason text,
      override_at timestamptz,
      reported text not null default '', -- the state that the deployment's owner was last told
      report_tries integer not null default 0,
      report_at timestamptz default now(),
      created_at timestamptz not null default now(),
      deadline_at timestamptz not null,
      decided_at timestamptz
    );
    create index on gate_checks (project, gate, created_at desc);
    create index on gate_checks (created_at) where state = 'pending';
    create index on gate_checks (report_at) where reported <> state;`;
