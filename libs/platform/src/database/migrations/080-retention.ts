export const retention = `
  create table retention_starts (
    rule text primary key,
    since timestamptz not null default now() -- nothing counts as older than this
  );
  insert into retention_starts select rule, 'epoch' from unnest(array[
    'runs', 'preview memory', 'preview histories', 'model spend', 'mutes', 'windows', 'sessions', 'recordings',
    'shadow trials', 'analytics events', 'sender tags', 'ingestion gaps'
  ]) as rule;
  create index on activity (at);
  create index on test_days (day);
  create index on runs (ended_at);
  alter table bugs
    add column filed_evidence text[]; -- the artifacts that it had when a tracker first took it
  alter table holds
    add column time_zone text not null default 'UTC'; -- by whose clock it repeats
  alter table lease_queue
    add column served_at timestamptz; -- when its project last got a device while it waited
`;
