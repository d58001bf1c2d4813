// In order. A released migration is never edited, and a new one must leave the release before it working.
// A `json` column holds the message that its comment names, in protobuf's JSON form. `jsonb` would refuse a NUL.
export const migrations: Record<string, string> = {
  '001-runs': `
    create table suites (
      project text not null,
      name text not null,
      settings json not null, -- SuiteSettings
      upload json not null, -- BundleUpload
      updated_at timestamptz not null default now(),
      primary key (project, name)
    );
    create table runs (
      id text primary key,
      project text not null,
      request json not null, -- RunRequest
      state text not null default 'queued', -- queued, running or ended
      bundle_key text not null default '',
      verdict text, -- passed, failed or inconclusive
      reason text not null default '',
      last_event integer not null default 0,
      reported text not null default '', -- what the deployment's owner was last told: pending, or the verdict
      report_tries integer not null default 0,
      report_at timestamptz,
      created_at timestamptz not null default now(),
      ended_at timestamptz
    );
    create index on runs (project, created_at desc);
    create index on runs (created_at) where state <> 'ended';
    create index on runs (report_at) where report_at is not null;
    create table run_tests (
      run_id text not null references runs on delete cascade,
      position integer not null,
      name text not null,
      verdict text, -- null until the test ends
      result json not null, -- TestResult
      primary key (run_id, position)
    );
    create table run_events (
      run_id text not null references runs on delete cascade,
      sequence integer not null,
      event json not null, -- RunEvent
      primary key (run_id, sequence)
    );
    create table memories (
      project text not null,
      test text not null,
      skill text not null,
      variant text not null,
      target text not null,
      revision text not null,
      memory json not null, -- Memory
      updated_at timestamptz not null default now(),
      primary key (project, test, skill, variant, target)
    );`,

  '002-devices': `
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
    );`,

  '003-events-and-bugs': `
    create table analytics_events (
      project text not null,
      run_tag text not null,
      identity text not null, -- equal for two deliveries of one event
      stream_sequence bigint not null,
      place_in_batch integer not null,
      published_at timestamptz not null,
      event json not null, -- AnalyticsEvent
      primary key (project, run_tag, identity)
    );
    create index on analytics_events (published_at);
    create table sender_tags (
      sender text not null, -- the id of a device or an account, as analytics events give it; or empty
      project text not null,
      run_tag text not null,
      since timestamptz not null default now(),
      primary key (sender, project, run_tag)
    );
    create table ingestion_gaps (
      ended_at timestamptz not null -- until then, events may have been refused
    );
    create table bugs (
      project text not null,
      key text not null,
      record json not null, -- BugRecord
      pending boolean not null default false, -- its outbox is not empty
      updated_at timestamptz not null default now(),
      primary key (project, key)
    );
    create index on bugs (project) where pending;
    create table run_histories (
      project text not null,
      key text not null,
      record json not null, -- RunHistory
      updated_at timestamptz not null default now(),
      primary key (project, key)
    );`,
};
