export const digests = `
  alter table runs
    add column digested boolean not null default false, -- the tables below have what they need of it
    add column digest_suite text not null default '',
    add column digest_build text not null default '';
  create index on runs (created_at desc) where state = 'ended' and not digested;
  create index on runs (project, verdict, created_at desc);
  create index on runs (project, digest_suite, created_at desc);
  create index on runs (project, digest_build text_pattern_ops);
  create table test_outcomes (
    run_id text not null references runs on delete cascade,
    position integer not null,
    project text not null,
    name text not null,
    verdict text not null,
    at timestamptz not null,
    outcome json not null, -- TestOutcome
    primary key (run_id, position)
  );
  create index on test_outcomes (project, name, at desc, run_id desc, position desc);
  create table test_days ( -- outlasts the runs
    project text not null,
    day date not null, -- in UTC
    name text not null,
    passed integer not null,
    failed integer not null,
    inconclusive integer not null,
    healed integer not null,
    memory_actions double precision not null,
    planner_actions double precision not null,
    model_calls double precision not null,
    tokens double precision not null,
    cost_usd double precision not null,
    primary key (project, day, name)
  );
  create table heals (
    project text not null,
    id text not null,
    step_key text not null, -- equal for every heal of one step's memory
    heal json not null, -- Heal
    at timestamptz not null,
    decision text not null default 'open',
    ruling json, -- Ruling
    ruled_at timestamptz,
    primary key (project, id)
  );
  create index on heals (project, decision, at desc);
  create index on heals (project, step_key);
  create table bug_rulings (
    project text not null,
    key text not null,
    decision text not null,
    reported boolean not null, -- a suspicion that was never reported does not count towards precision
    ruling json not null, -- Ruling
    primary key (project, key)
  );`;
