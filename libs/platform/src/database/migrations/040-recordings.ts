export const recordings = `
  create table recordings (
    project text not null,
    id text not null,
    draft json not null, -- Draft
    is_pending boolean not null, -- it is being recorded or waits for review
    created_at timestamptz not null default now(),
    primary key (project, id)
  );
  create index on recordings (project, is_pending, created_at desc);`;
