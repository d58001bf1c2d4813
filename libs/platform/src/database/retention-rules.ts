// What becomes of each table's rows. Every table is in one of these three lists, and docs/operating.md states them.

export interface Expiry {
  /** A rule deletes nothing until `days` after a release first brought its name. */
  name: string;
  table: string;
  /** The column from which a row's age counts. */
  at: string;
  /** `runs` is the operator's RETENTION_DAYS. */
  days: number | 'runs';
  /** Which rows may go. */
  only?: string;
  /** How many go in one statement, where each takes many others with it. */
  batch?: number;
}

// A year can be compared with the one before.
const overAYear = 400;
const ofPreviews = "project like '%@%'";
const ofGatesInUse = 'from gate_checks where (project, gate) in (select project, name from gates)';
// These two tell a known bug from a new one.
const lastLetThrough = `select distinct on (project, gate) id ${ofGatesInUse} and state in ('passed', 'overridden')
  order by project, gate, created_at desc`;
const firstChecks = `select distinct on (project, gate) id ${ofGatesInUse} order by project, gate, created_at`;

export const expiring: Expiry[] = [
  {
    name: 'runs',
    table: 'runs',
    at: 'ended_at',
    days: 'runs',
    only: `id not in (select unnest(runs) from gate_checks where state = 'pending' or id in (${lastLetThrough}))`,
    batch: 20,
  },
  { name: 'preview memory', table: 'memories', at: 'updated_at', days: 'runs', only: ofPreviews },
  { name: 'preview histories', table: 'run_histories', at: 'updated_at', days: 'runs', only: ofPreviews },
  {
    name: 'histories',
    table: 'run_histories',
    at: 'updated_at',
    days: overAYear,
    only: `record::text not like '%"baselines":{%'`,
  },
  { name: 'coverage maps', table: 'app_maps', at: 'updated_at', days: overAYear },
  { name: 'daily figures', table: 'test_days', at: 'day', days: overAYear },
  { name: 'model spend', table: 'model_spend', at: 'day', days: overAYear },
  { name: 'activity', table: 'activity', at: 'at', days: overAYear },
  { name: 'former names', table: 'former_tests', at: 'at', days: overAYear },
  { name: 'incidents', table: 'incidents', at: 'resolved_at', days: overAYear },
  {
    name: 'checks',
    table: 'gate_checks',
    at: 'decided_at',
    days: overAYear,
    only: `id not in (${lastLetThrough}) and id not in (${firstChecks})`,
  },
  {
    name: 'heals',
    table: 'heals',
    at: 'at',
    days: overAYear,
    // A rejection can be taken back only while it is listed, and a changed check holds gates until someone decides.
    only: `decision <> 'rejected' and not (decision = 'open' and heal::text like '%"changedCheck":true%')`,
  },
  { name: 'shadow trials', table: 'shadow_trials', at: 'asked_at', days: 90 },
  { name: 'recordings', table: 'recordings', at: 'created_at', days: 30, only: 'not is_pending' },
  { name: 'analytics events', table: 'analytics_events', at: 'published_at', days: 2 },
  { name: 'sender tags', table: 'sender_tags', at: 'since', days: 2 },
  { name: 'ingestion gaps', table: 'ingestion_gaps', at: 'ended_at', days: 2 },
  { name: 'mutes', table: 'mutes', at: 'until', days: 0 },
  { name: 'windows', table: 'holds', at: 'ends_at', days: 0, only: "repeat = ''" },
  { name: 'sessions', table: 'sessions', at: 'expires_at', days: 0 },
];

export const emptiedOtherwise: Record<string, string> = {
  run_tests: 'with their run',
  run_events: 'with their run',
  test_outcomes: 'with their run',
  unread_runs: 'with their run',
  devices: 'by the brokers, an hour after they were last seen',
  leases: 'by the brokers, as they end',
  lease_queue: 'by the brokers, two minutes after the test last asked',
  spent_codes: 'by the brokers, after 30 days',
};

const madeByPeople = 'people made it, and remove it';

export const kept: Record<string, string> = {
  tests: madeByPeople,
  libraries: madeByPeople,
  suites: madeByPeople,
  gates: madeByPeople,
  limits: madeByPeople,
  golden_cases: madeByPeople,
  golden_artifacts: madeByPeople,
  project_secrets: madeByPeople,
  account_pools: madeByPeople,
  accounts: madeByPeople,
  lenders: madeByPeople,
  removed_tests: 'an old checkout would bring the test back',
  bugs: 'a bug would be filed twice',
  bug_rulings: 'with their bug',
  artifact_owners: 'it holds only what was stored before projects had folders',
  migrations: 'one row for each',
  retention_starts: 'one row for each rule',
};
