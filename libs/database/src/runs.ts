import { create, fromJson, type JsonValue, type MessageInitShape, toJsonString } from '@bufbuild/protobuf';
import {
  RunEventSchema,
  type RunRequest,
  RunRequestSchema,
  type RunResult,
  RunResultSchema,
  type TestResult,
  TestResultSchema,
  Verdict,
} from '@qa-agent/proto';
import type { Database, Queries } from './database.ts';

export type VerdictName = 'passed' | 'failed' | 'inconclusive';

export interface Run {
  id: string;
  request: RunRequest;
  state: 'queued' | 'running' | 'ended';
  bundleKey: string;
  verdict: VerdictName | null;
  /** Why the run as a whole went wrong, if it did. */
  reason: string;
  counts: Record<VerdictName | 'unfinished', number>;
  createdAt: Date;
  endedAt: Date | null;
}

type RunRow = Omit<Run, 'request'> & { request: JsonValue };

const runFormat = 1;
// About a day.
const mostReportTries = 110;
// During an upgrade, an older process reads what a newer one wrote.
const leniently = { ignoreUnknownFields: true };
const selectRuns = `
  select id, request, state, bundle_key as "bundleKey", verdict, reason, created_at as "createdAt", ended_at as "endedAt",
    (select json_build_object(
      'passed', count(*) filter (where t.verdict = 'passed'),
      'failed', count(*) filter (where t.verdict = 'failed'),
      'inconclusive', count(*) filter (where t.verdict = 'inconclusive'),
      'unfinished', count(*) filter (where t.verdict is null)) from run_tests t where run_id = id) as counts
  from runs`;

export function verdictName(verdict: Verdict): VerdictName {
  if (verdict === Verdict.PASSED) return 'passed';
  return verdict === Verdict.FAILED ? 'failed' : 'inconclusive';
}

/** The run's row is locked while its counter goes up, so a reader that follows the sequence misses nothing. */
async function append({ query }: Queries, id: string, event: MessageInitShape<typeof RunEventSchema>): Promise<void> {
  await query(
    `with run as (update runs set last_event = last_event + 1 where id = $1 and state <> 'ended' returning last_event)
     insert into run_events select $1, last_event, $2 from run`,
    ...[id, toJsonString(RunEventSchema, create(RunEventSchema, event))],
  );
}

/** Runs, their tests' results and their progress. Every write but a progress event's can safely be repeated. */
export class Runs {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Answers false if a run with this id is there already. */
  async add(id: string, request: RunRequest): Promise<boolean> {
    const rows = await this.#database.query(
      `insert into runs (id, project, request, report_at) values ($1, $2, $3, case when $4 then now() end)
       on conflict do nothing returning 1`,
      ...[id, request.project, toJsonString(RunRequestSchema, request), request.deployment !== undefined],
    );
    return rows.length > 0;
  }

  /** `tests` are the results that stand for any test that never ends. */
  begin(id: string, bundleKey: string, tests: TestResult[]): Promise<void> {
    return this.#database.exclusively(id, async ({ query }) => {
      await query(
        "update runs set state = 'running', bundle_key = $2 where id = $1 and state = 'queued'",
        id,
        bundleKey,
      );
      await query(
        `insert into run_tests (run_id, position, name, result)
         select $1, place - 1, name, result from unnest($2::text[], $3::json[]) with ordinality as t (name, result, place)
         on conflict do nothing`,
        id,
        tests.map(({ name }) => name.replaceAll('\0', '')),
        tests.map((test) => toJsonString(TestResultSchema, test)),
      );
    });
  }

  addEvent(id: string, event: MessageInitShape<typeof RunEventSchema>): Promise<void> {
    return append(this.#database, id, event);
  }

  /** The first result for a test stands. */
  endTest(id: string, position: number, result: TestResult): Promise<void> {
    return this.#database.exclusively(id, async (queries) => {
      const changed = await queries.query(
        'update run_tests set verdict = $3, result = $4 where run_id = $1 and position = $2 and verdict is null returning 1',
        ...[id, position, verdictName(result.verdict), toJsonString(TestResultSchema, result)],
      );
      if (changed.length > 0) await append(queries, id, { position, what: { case: 'testEnded', value: result } });
    });
  }

  /** A run passes only if it had tests, all of them passed, and there is no `reason` why it went wrong. */
  end(id: string, reason = ''): Promise<void> {
    return this.#database.exclusively(id, async ({ query }) => {
      await query("update run_tests set verdict = 'inconclusive' where run_id = $1 and verdict is null", id);
      await query(
        `update runs set state = 'ended', ended_at = now(), reason = $2,
           verdict = (select case when bool_or(t.verdict = 'failed') then 'failed'
                                  when bool_and(t.verdict = 'passed') and $2 = '' then 'passed'
                                  else 'inconclusive' end from run_tests t where run_id = $1)
         where id = $1 and state <> 'ended'`,
        ...[id, reason],
      );
    });
  }

  async #select(clauses: string, ...values: unknown[]): Promise<Run[]> {
    const rows = await this.#database.query<RunRow>(`${selectRuns} ${clauses}`, ...values);
    return rows.map((row) => ({ ...row, request: fromJson(RunRequestSchema, row.request, leniently) }));
  }

  async get(id: string): Promise<Run | undefined> {
    return (await this.#select('where id = $1', id))[0];
  }

  /** Newest first. */
  list(project: string, { before, limit }: { before?: string; limit: number }): Promise<Run[]> {
    const older = '($2::text is null or created_at < (select created_at from runs where id = $2))';
    return this.#select(`where project = $1 and ${older} order by created_at desc limit $3`, project, before, limit);
  }

  unfinished(project?: string): Promise<Run[]> {
    return this.#select("where state <> 'ended' and project = coalesce($1, project) order by created_at", project);
  }

  async result({ id, bundleKey, createdAt, endedAt }: Run): Promise<RunResult> {
    const sql = 'select result from run_tests where run_id = $1 order by position';
    const rows = await this.#database.query<{ result: JsonValue }>(sql, id);
    const tests = rows.map(({ result }) => fromJson(TestResultSchema, result, leniently));
    const [startedAtMs, endedAtMs] = [createdAt.getTime(), endedAt?.getTime() ?? Date.now()];
    return create(RunResultSchema, {
      version: runFormat,
      id,
      bundleKey,
      tests,
      startedAtMs,
      durationMs: endedAtMs - startedAtMs,
    });
  }

  eventsAfter(id: string, sequence: number): Promise<{ sequence: number; event: JsonValue }[]> {
    const sql =
      'select sequence, event from run_events where run_id = $1 and sequence > $2 order by sequence limit 200';
    return this.#database.query(sql, id, sequence);
  }

  /** A deployment's run with news for its owner. No one else gets it until a pause, longer each time, has passed. */
  async claimReport(): Promise<Run | undefined> {
    const [row] = await this.#database.query<{ id: string }>(
      `update runs set report_tries = report_tries + 1, report_at = case when report_tries < $1
         then now() + make_interval(secs => least(30 * (report_tries + 1), 900)) end
       where id = (select id from runs where report_at <= now() and reported <> coalesce(verdict, 'pending')
                   limit 1 for update skip locked)
       returning id`,
      mostReportTries,
    );
    return row && this.get(row.id);
  }

  async markReported({ id, verdict }: Run): Promise<void> {
    const sql =
      "update runs set reported = coalesce($2, 'pending'), report_tries = 0, report_at = case when $2 is null then now() end where id = $1";
    await this.#database.query(sql, id, verdict);
  }

  async removeOlderThan(days: number): Promise<void> {
    const old = 'select id from runs where ended_at < now() - make_interval(days => $1) limit 200';
    await this.#database.query(`delete from runs where id in (${old})`, days);
  }
}
