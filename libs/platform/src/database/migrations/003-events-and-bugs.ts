export const eventsAndBugs = `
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
    );`;
