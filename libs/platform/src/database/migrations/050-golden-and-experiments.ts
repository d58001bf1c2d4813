export const goldenAndExperiments = `
    create table golden_cases (
      project text not null,
      set_name text not null,
      id text not null,
      golden json not null, -- GoldenCase
      updated_at timestamptz not null default now(),
      primary key (project, set_name, id)
    );
    create table golden_artifacts (
      project text not null,
      set_name text not null,
      key text not null,
      content bytea not null,
      primary key (project, set_name, key)
    );
    create table shadow_trials (
      id text primary key,
      project text not null,
      experiment text not null,
      asked_at timestamptz not null,
      trial json not null -- ShadowTrial
    );
    create index on shadow_trials (project, experiment, asked_at desc);`;
