import { create, type JsonValue, type MessageInitShape, toJson } from '@bufbuild/protobuf';
import {
  Reproduction,
  RunEventSchema,
  type RunRequest,
  RunRequestSchema,
  type RunResult,
  RunResultSchema,
  type TestResult,
  TestResultSchema,
  toStoredJson,
  Verdict,
} from '@qa-agent/proto';
import { postponeReport } from '../clauses.ts';
import { exclusively, type Queries, query } from '../database.ts';
import { queryableJson, Store, stored } from '../store.ts';

export type VerdictName = 'passed' | 'failed' | 'inconclusive';

export interface Run {
  id: string;
  request: RunRequest;
  state: 'queued' | 'running' | 'ended';
  bundleKey: string;
  verdict: VerdictName | null;
  /** Why the run as a whole went wrong, if it did. */
  reason: string;
  /** Why it has been asked to stop, if it has. */
  stopReason: string;
  counts: Record<VerdictName | 'unfinished', number>;
  /** How many of the inconclusive tests an incident kept from a verdict. */
  blocked: number;
  /** The tests that were left out. */
  muted: string[];
  /** The app said, before and after the tests, that it was the build asked for. */
  buildChecked: boolean;
  createdAt: Date;
  endedAt: Date | null;
}

type RunRow = Omit<Run, 'request'> & { request: JsonValue };

/** That of the result which stands in for a test's own, until there is one. */
export const unendedReason = 'the test has not run to its end';
const runFormat = 1;
const hasNews = "report_at <= now() and reported <> coalesce(verdict, 'pending')";
const selectRuns = `
  select id, request, state, bundle_key as "bundleKey", verdict, reason, created_at as "createdAt", ended_at as "endedAt",
    stop_reason as "stopReason", muted, build_checked as "buildChecked",
    (select count(*)::integer from run_tests t where run_id = id and incident <> '' and t.verdict = 'inconclusive') as blocked,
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

/** The reason to store, if a workflow's failure is Temporal's for a history that a worker's code cannot replay. */
export function upgradeBehind(failure: string): string | undefined {
  if (!failure.includes('[TMPRL1100]')) return undefined;
  return 'QA Agent was upgraded during the run, and could not go on from where it was. Run it again';
}

/** Each row of a test's data has its own history of flakes. */
const variantAndRow = ({ variant, row }: TestResult): string =>
  row ? `${variant && `${variant}, `}row ${row.number}` : variant;

/** The run's row is locked while its counter goes up, so a reader that follows the sequence misses nothing. */
async function append(queries: Queries, id: string, event: MessageInitShape<typeof RunEventSchema>): Promise<void> {
  await query(
    queries,
    `with run as (update runs set last_event = last_event + 1 where id = $1 and state <> 'ended' returning last_event)
     insert into run_events select $1, last_event, $2 from run`,
    ...[id, toStoredJson(RunEventSchema, create(RunEventSchema, event))],
  );
}

/** Runs, their tests' results and their progress. Every write but a progress event's can safely be repeated. */
export class Runs extends Store {
  /** Answers false if a run with this id is there already. */
  async add(id: string, request: RunRequest): Promise<boolean> {
    const rows = await this.query(
      `insert into runs (id, project, request, report_at) values ($1, $2, $3, case when $4 then now() end)
       on conflict do nothing returning 1`,
      ...[id, request.project, queryableJson(toJson(RunRequestSchema, request)), request.deployment !== undefined],
    );
    return rows.length > 0;
  }

  /** `tests` are the results that stand for any test that never ends. */
  begin(id: string, bundleKey: string, tests: TestResult[], muted: string[] = []): Promise<void> {
    return exclusively(this.database, id, async (queries) => {
      await query(
        queries,
        "update runs set state = 'running', bundle_key = $2, muted = $3 where id = $1 and state = 'queued'",
        ...[id, bundleKey, muted],
      );
      await query(
        queries,
        `insert into run_tests (run_id, position, result, name, target, variant, owner)
         select $1, place - 1, result, name, target, variant, owner
         from unnest($2::json[], $3::text[], $4::text[], $5::text[], $6::text[])
           with ordinality as t (result, name, target, variant, owner, place)
         on conflict do nothing`,
        id,
        tests.map((test) => toStoredJson(TestResultSchema, test)),
        ...(['name', 'target', 'variant', 'owner'] as const).map((field) =>
          tests.map((test) => (field === 'variant' ? variantAndRow(test) : test[field]).replaceAll('\0', '')),
        ),
      );
    });
  }

  addEvent(id: string, event: MessageInitShape<typeof RunEventSchema>): Promise<void> {
    return append(this.database, id, event);
  }

  /** The first result for a test stands. */
  endTest(id: string, position: number, result: TestResult): Promise<void> {
    return exclusively(this.database, id, async (queries) => {
      const changed = await query(
        queries,
        `update run_tests set verdict = $3, result = $4, healed = $5, intermittent = $6
         where run_id = $1 and position = $2 and verdict is null returning 1`,
        ...[id, position, verdictName(result.verdict), toStoredJson(TestResultSchema, result)],
        result.steps.some(({ healing }) => healing),
        (result.verdict === Verdict.PASSED && result.otherAttempts.length > 0) ||
          [...result.bugs, ...result.suspicions].some(({ reproduction }) => reproduction === Reproduction.INTERMITTENT),
      );
      if (changed.length > 0) await append(queries, id, { position, what: { case: 'testEnded', value: result } });
    });
  }

  /** Marks the tests that an incident has stopped. `unstarted` are the results of those that never ran, by position. */
  block(id: string, incident: string, stopped: number[], unstarted: Map<number, TestResult>): Promise<void> {
    return exclusively(this.database, id, async (queries) => {
      const mark = 'update run_tests set incident = $2 where run_id = $1 and position = any ($3)';
      await query(queries, mark, id, incident, [...stopped, ...unstarted.keys()]);
      const texts = [...unstarted.values()].map((result) => toStoredJson(TestResultSchema, result));
      await query(
        queries,
        `with ended as (
           update run_tests t set verdict = 'inconclusive', result = given.result
           from unnest($2::integer[], $3::json[]) as given (position, result)
           where run_id = $1 and t.position = given.position and verdict is null returning t.position, t.result),
         run as (
           update runs set last_event = last_event + (select count(*) from ended)
           where id = $1 and state <> 'ended' returning last_event)
         insert into run_events
         select $1, last_event + 1 - row_number() over (order by position desc),
           json_build_object('position', position, 'testEnded', result) from ended, run`,
        ...[id, [...unstarted.keys()], texts],
      );
    });
  }

  /** Call it before cancelling the run's workflow, for the run to end with this reason. */
  async noteStop(id: string, reason: string): Promise<void> {
    await this.query("update runs set stop_reason = $2 where id = $1 and stop_reason = ''", id, reason);
  }

  /** The run goes on, but it will end with this reason, unless it has another by then. */
  async noteFault(id: string, reason: string): Promise<void> {
    await this.query("update runs set reason = $2 where id = $1 and state <> 'ended'", id, reason);
  }

  async noteBuildChecked(id: string): Promise<void> {
    await this.query('update runs set build_checked = true where id = $1', id);
  }

  /** The positions of the tests that did not pass. */
  async notPassed(id: string): Promise<number[]> {
    const sql = "select position from run_tests where run_id = $1 and verdict <> 'passed' order by position";
    return (await this.query<{ position: number }>(sql, id)).map(({ position }) => position);
  }

  /** A run passes only if it had tests, all of them passed, and there is no `reason` why it went wrong. */
  end(id: string, reason = ''): Promise<void> {
    return exclusively(this.database, id, async (queries) => {
      await query(queries, "update run_tests set verdict = 'inconclusive' where run_id = $1 and verdict is null", id);
      await query(
        queries,
        `update runs set state = 'ended', ended_at = now(),
           reason = case when $2 = '' then reason when stop_reason <> '' then stop_reason else $2 end,
           verdict = (select case when bool_or(t.verdict = 'failed') then 'failed'
                                  when bool_and(t.verdict = 'passed') and $2 = '' and runs.reason = '' then 'passed'
                                  else 'inconclusive' end from run_tests t where run_id = $1)
         where id = $1 and state <> 'ended'`,
        ...[id, reason],
      );
    });
  }

  /** Ends a run that its workflow never will, and gives the reason to each test that has no result. */
  async abandon(id: string, reason: string): Promise<void> {
    const sql = 'select position, result from run_tests where run_id = $1 and verdict is null';
    const unended = await this.query<{ position: number; result: object }>(sql, id);
    await this.query(
      `update run_tests t set result = given.result from unnest($2::integer[], $3::json[]) as given (position, result)
       where run_id = $1 and t.position = given.position and verdict is null`,
      id,
      unended.map(({ position }) => position),
      unended.map(({ result }) => JSON.stringify({ ...result, reason })),
    );
    await this.end(id, reason);
  }

  async #select(clauses: string, ...values: unknown[]): Promise<Run[]> {
    const rows = await this.query<RunRow>(`${selectRuns} ${clauses}`, ...values);
    return rows.map((row) => ({ ...row, request: stored(RunRequestSchema, row.request) }));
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

  async result({ id, bundleKey, reason, createdAt, endedAt }: Run): Promise<RunResult> {
    const sql = 'select result from run_tests where run_id = $1 order by position';
    const rows = await this.query<{ result: JsonValue }>(sql, id);
    const tests = rows.map(({ result }) => {
      const test = stored(TestResultSchema, result);
      // A test that never ended is explained by what ended its run.
      return test.reason === unendedReason && reason ? { ...test, reason: `${test.reason}: ${reason}` } : test;
    });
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
    return this.query(sql, id, sequence);
  }

  async projectsWithNews(): Promise<string[]> {
    const rows = await this.query<{ project: string }>(`select distinct project from runs where ${hasNews}`);
    return rows.map(({ project }) => project);
  }

  /** A deployment's run with news for its owner. No one else gets it until a pause, longer each time, has passed. */
  async claimReport(project: string): Promise<Run | undefined> {
    const [row] = await this.query<{ id: string }>(
      `update runs set ${postponeReport}
       where id = (select id from runs where project = $1 and ${hasNews} limit 1 for update skip locked)
       returning id`,
      project,
    );
    return row && this.get(row.id);
  }

  /** Whether a later deployment of the same commit has run the suite, whose status this one's must not overwrite. */
  async isOutdated({ id, request }: Run): Promise<boolean> {
    const later = await this.query<{ request: JsonValue }>(
      `select request from runs where project = $1 and id <> $2 and created_at > (select created_at from runs where id = $2)
         and strpos(request::text, $3) > 0`,
      ...[request.project, id, JSON.stringify(request.build)],
    );
    const subjectOf = ({ suite, build, deployment }: RunRequest): string =>
      JSON.stringify([suite, build, deployment?.repository]);
    return later.some((row) => subjectOf(stored(RunRequestSchema, row.request)) === subjectOf(request));
  }

  async markReported({ id, verdict }: Run): Promise<void> {
    const sql =
      "update runs set reported = coalesce($2, 'pending'), report_tries = 0, report_at = case when $2 is null then now() end where id = $1";
    await this.query(sql, id, verdict);
  }
}
