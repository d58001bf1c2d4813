export const artifactOwners = `
  create table artifact_owners ( -- of what lies outside the projects' folders in the bucket
    project text not null,
    key text not null,
    primary key (project, key)
  );
  create table unread_runs ( -- whose keys are not among those yet, because reading them all could outlast a migration
    run_id text primary key references runs on delete cascade,
    project text not null,
    created_at timestamptz not null
  );
  create index on unread_runs (project, created_at desc);
  insert into unread_runs select id, project, created_at from runs;
  insert into artifact_owners
    select distinct split_part(project, '@', 1), found[1]
    from (
      select project, record::text as content from bugs
      union all select project, record::text from run_histories
      union all select project, heal::text from heals
      union all select project, draft::text from recordings
      union all select project, trial::text from shadow_trials
    ) as records, regexp_matches(content, '[a-f0-9]{32}[.][a-z0-9]{1,10}', 'g') as found;`;
