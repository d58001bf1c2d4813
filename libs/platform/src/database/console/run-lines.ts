import type { JsonObject, MessageInitShape } from '@bufbuild/protobuf';
import { type RunLinesSchema, RunRequestSchema } from '@qa-agent/proto';
import { type Database, query } from '../database.ts';
import { stored } from '../store.ts';
import { pageOf, pageSize } from './page.ts';

interface Row extends Record<'tests' | 'flaky' | 'passed' | 'failed' | 'inconclusive', number> {
  id: string;
  request: JsonObject;
  status: string;
  firstTest: string | null;
  createdAt: Date;
  endedAt: Date | null;
}

const counts = ['passed', 'failed', 'inconclusive'].map(
  (name) => `count(*) filter (where verdict = '${name}')::int as ${name}`,
);
const cursor = '(select created_at from runs where id = $4)';
// A run whose tests all wait for a device has had no event.
const status = "coalesce(verdict, case when last_event = 0 then 'queued' else state end)";
const names = `case when digested then digest_suite || ' ' || digest_build
  else concat(request ->> 'suite', ' ', request ->> 'build') end`;
const sql = `
  select * from (
    select id, request, ${status} as status, created_at as "createdAt", ended_at as "endedAt" from runs
    where project = $1
      and ($2::text is null or verdict = $2 or ($2 = 'unfinished' and state <> 'ended'))
      and ($3::text is null or strpos(lower(${names}), lower($3)) > 0
        or exists (select from run_tests where run_id = runs.id and strpos(lower(name), lower($3)) > 0))
      and ($4::text is null or (created_at <= ${cursor} and (created_at, id) < (${cursor}, $4)))
    order by created_at desc, id desc limit ${pageSize + 1}) as page,
  lateral (select count(*)::int as tests, ${counts.join(', ')}, min(name) filter (where position = 0) as "firstTest"
           from run_tests where run_id = page.id) as counts,
  lateral (select count(*)::int as flaky from test_outcomes where run_id = page.id and flaky) as retried
  order by "createdAt" desc, id desc`;

export async function findRunLines(
  database: Database,
  project: string,
  { status, search, before }: { status?: string; search?: string; before?: string },
): Promise<MessageInitShape<typeof RunLinesSchema>> {
  const { rows, next } = pageOf(await query<Row>(database, sql, project, status, search, before), ({ id }) => id);
  const runs = rows.map(({ id, request, status, firstTest, tests, flaky, createdAt, endedAt, ...tally }) => {
    const { suite, build, trial, ...asked } = stored(RunRequestSchema, request);
    const trigger = trial ? 'trial' : asked.trigger;
    const atMs = createdAt.getTime();
    const durationMs = (endedAt?.getTime() ?? Date.now()) - atMs;
    return { id, suite, trigger, build, status, firstTest: firstTest ?? '', tests, tally, flaky, atMs, durationMs };
  });
  return { runs, next };
}
