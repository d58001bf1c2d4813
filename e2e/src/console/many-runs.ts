// Fills a project with made-up runs of two tests each over four weeks, as if they had run and been digested.
import type { Cluster } from '../cluster/cluster.ts';

const suites = ['smoke', 'checkout', 'search', 'accounts', 'nightly'];
const tests = [
  ['Sign in', 'Open the home page'],
  ['Pay by card', 'Apply a voucher'],
  ['Search for jobs', 'Filter by workplace'],
  ['Change the password', 'Upload a CV'],
  ['Apply for a job', 'Save a job'],
];
const arrayOf = (names: string[]): string => `array[${names.map((name) => `'${name}'`)}]`;

export async function addManyRuns({ sql }: Cluster, project: string, count: number): Promise<void> {
  await sql(`
    select setseed(0.5);
    create temporary table made as
      select n, '${project}.made-' || n as id, (${arrayOf(suites)})[n % 5 + 1] as suite, left(md5((n / 200)::text), 12) as build,
        now() - power(n::float / ${count}, 1.12) * interval '28 days' as at
      from generate_series(1, ${count}) as n;
    create temporary table results as
      select id, at, position, name, case
          when chance < case when position = 1 and n % 5 > 0 then 0.03 * (5 - n % 5) else 0 end
            + case when n / 3500 in (7, 18) and n % 5 < 3 then 0.3 else 0 end then 'failed'
          when chance > 0.99 and position = 1 and n % 5 > 0 then 'inconclusive' else 'passed' end as verdict,
        (random() < case when n / 3500 in (6, 17) then 0.45 else 0.01 + 0.12 * n / ${count} end)::int * 3 as calls
      from (select *, random() as chance, (${arrayOf(tests.flat())})[n % 5 * 2 + position + 1] as name
            from made, generate_series(0, 1) as position) as each;
    insert into runs (id, project, request, state, verdict, created_at, ended_at, digested, digest_suite, digest_build)
      select id, '${project}', json_build_object('project', '${project}', 'suite', suite, 'build', build, 'trigger', 'schedule'),
        'ended', verdict, at, at + (9 + n % 23) * interval '1.3 seconds', true, suite, build
      from made join (select id, case when bool_or(verdict = 'failed') then 'failed' else min(verdict) end as verdict
                      from results group by id) as verdicts using (id);
    insert into run_tests (run_id, position, name, verdict, result)
      select id, position, name, verdict, json_build_object('name', name, 'verdict', upper(verdict)) from results;
    insert into test_outcomes
      select id, position, '${project}', name, verdict, at, json_build_object('runId', id, 'position', position, 'target', 'default',
        'verdict', verdict, 'modelCalls', calls, 'durationMs', 8000, 'atMs', extract(epoch from at) * 1000) from results;
    insert into test_days
      select '${project}', (at at time zone 'utc')::date, name, count(*) filter (where verdict = 'passed'),
        count(*) filter (where verdict = 'failed'), count(*) filter (where verdict = 'inconclusive'), 0,
        sum(9 - calls), sum(calls), sum(calls), sum(calls) * 2400, sum(calls) * 0.002
      from results group by 2, 3;
    analyze;`);
}
