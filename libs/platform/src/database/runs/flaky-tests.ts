import type { FlakyTest } from '@qa-agent/api';
import { type Queries, query } from '../database.ts';

/**
 * A test that breaks and is mended flips twice, and that is no flake. So it takes three flips, or a fault that a rerun
 * or a replay straight afterwards did not show. Outages, previews and tests that never ended say nothing.
 */
export function findFlakyTests(queries: Queries, project: string, days: number): Promise<FlakyTest[]> {
  return query(
    queries,
    // Materialized, or a run's request would be parsed again for each of its tests.
    `with counted as materialized (
       select id, created_at, coalesce(asked.build, '') as build, asked."rerunOf" as rerun_of
       from runs r, lateral (
         select request ->> 'build' as build, request ->> 'url' as url, request ->> 'suite' as suite,
           request ->> 'rerunOf' as "rerunOf" offset 0
       ) asked
       where project = $1 and created_at > now() - make_interval(days => $2) and state = 'ended' and r.reason = ''
         and (asked.url is null or asked.build is not null) and asked.suite is not null
     ), results as (
       select name, target, variant, owner, run_id, created_at, intermittent, t.verdict = 'passed' as passed,
         build, rerun_of
       from counted join run_tests t on run_id = id
       where incident = ''
     ), changes as (
       select *, passed <> lag(passed) over (partition by name, target, variant, build order by created_at) as flipped
       from results
     )
     select name, target, variant, (array_agg(owner order by created_at desc))[1] as owner, count(*)::integer as runs,
       count(*) filter (where not passed)::integer as failures, count(*) filter (where flipped)::integer as flips,
       coalesce((array_agg(run_id order by created_at desc) filter (where not passed))[1], '') as "lastFailedRun"
     from changes group by name, target, variant
     having count(*) filter (where flipped) >= 3
       or bool_or(intermittent or (flipped and passed and rerun_of is not null and build <> ''))
       or count(*) filter (where flipped and passed and rerun_of is not null) >= 2
     order by flips desc, failures desc, name limit 200`,
    ...[project, days],
  );
}
