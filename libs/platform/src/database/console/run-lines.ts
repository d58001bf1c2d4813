import type { JsonObject, MessageInitShape } from '@bufbuild/protobuf';
import { type RunLinesSchema, RunRequestSchema } from '@qa-agent/proto';
import { type Database, query } from '../database.ts';
import { stored } from '../store.ts';
import { pageOf, pageSize } from './page.ts';

interface Row extends Record<'tests' | 'passed' | 'failed' | 'inconclusive', number> {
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
const sql = `
  select * from (
    select id, request, coalesce(verdict, state) as status, created_at as "createdAt", ended_at as "endedAt" from runs
    where project = $1
      and ($2::text is null or verdict = $2 or ($2 = 'unfinished' and state <> 'ended'))
      and ($3::text is null or digest_suite = $3 or (digest_build ~>=~ $3 and digest_build ~<~ ($3 || chr(1114111))))
      and ($4::text is null or (created_at <= ${cursor} and (created_at, id) < (${cursor}, $4)))
    order by created_at desc, id desc limit ${pageSize + 1}) as page,
  lateral (select count(*)::int as tests, ${counts.join(', ')}, min(name) filter (where position = 0) as "firstTest"
           from run_tests where run_id = page.id) as counts
  order by "createdAt" desc, id desc`;

export async function findRunLines(
  database: Database,
  project: string,
  { status, search, before }: { status?: string; search?: string; before?: string },
): Promise<MessageInitShape<typeof RunLinesSchema>> {
  const { rows, next } = pageOf(await query<Row>(database, sql, project, status, search, before), ({ id }) => id);
  const runs = rows.map(({ id, request, status, firstTest, tests, createdAt, endedAt, ...tally }) => {
    const { suite, trigger, build } = stored(RunRequestSchema, request);
    const atMs = createdAt.getTime();
    const durationMs = (endedAt?.getTime() ?? Date.now()) - atMs;
    return { id, suite, trigger, build, status, firstTest: firstTest ?? '', tests, tally, atMs, durationMs };
  });
  return { runs, next };
}
