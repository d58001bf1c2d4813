export const runs = `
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
    );`;
