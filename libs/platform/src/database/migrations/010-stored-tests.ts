export const storedTests = `
    create table tests (
      project text not null,
      id text not null, -- made from the path
      path text not null,
      name text not null,
      tags text[] not null,
      owner text not null,
      targets text[] not null,
      master text not null, -- repository or console
      repository text not null, -- that it comes or came from
      blobs json not null, -- as in TestPackage
      digest text not null,
      package json not null, -- TestPackage
      problem text not null default '', -- why it no longer compiles
      approved_by text not null,
      approved_at timestamptz,
      revision text not null,
      updated_by text not null,
      updated_at timestamptz not null default now(),
      primary key (project, id)
    );
    create table libraries (
      project text not null,
      repository text not null,
      library json not null, -- Library
      updated_at timestamptz not null default now(),
      primary key (project, repository)
    );`;
