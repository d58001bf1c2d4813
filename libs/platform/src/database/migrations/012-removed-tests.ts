export const removedTests = `
    create table removed_tests (
      project text not null,
      path text not null,
      repository text not null,
      blob text not null, -- git's hash of its last version
      removed_by text not null,
      primary key (project, path)
    );`;
