export const appMaps = `
    create table app_maps (
      project text not null,
      key text not null,
      record json not null, -- AppMap
      updated_at timestamptz not null default now(),
      primary key (project, key)
    );`;
