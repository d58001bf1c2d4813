export const consoleDetails = `
  alter table activity
    add column detail text not null default ''; -- what changed, one thing a line
  alter table test_outcomes
    add column flaky boolean not null default false;
  create table former_tests ( -- stored tests that were removed or renamed
    project text not null,
    name text not null,
    renamed_to text not null, -- empty if it was removed
    at timestamptz not null default now(),
    primary key (project, name)
  );`;
