// Sums and histories, from the digest.
import type { JsonObject } from '@bufbuild/protobuf';
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import {
  OverviewSchema,
  TallySchema,
  TestHistorySchema,
  TestOutcomeSchema,
  TestStandingsSchema,
} from '@qa-agent/proto';
import type { Parts } from '../parts.ts';
import { precisionOf } from './bugs.ts';
import { nameKey, tallyColumns } from './digest.ts';
import { addReadRoute, pageOf, pageSize, stored } from './read-route.ts';

const tally = `json_build_object(${tallyColumns.map((column) => `'${column}', coalesce(sum(${column}), 0)`).join(', ')})`;
const today = "(now() at time zone 'utc')::date";
const latestVerdicts = 15;

function addOverview(app: OpenAPIHono, parts: Parts): void {
  const { database } = parts;
  const periods = (from: string, to: string): string =>
    `(select ${tally} from test_days where project = $1 and day > ${today} - ${from} and day <= ${today} - ${to})`;
  addReadRoute(app, parts, {
    path: 'overview',
    summary: "Get a project's figures by day",
    query: z.object({ days: z.coerce.number().int().min(1).max(366).default(30) }),
    answer: OverviewSchema,
    async read(project, { days }) {
      const [byDay, [sums = {}], precision] = await Promise.all([
        database.query<{ day: string; tally: JsonObject }>(
          `select (${today} - ago)::text as day,
             (select ${tally} from test_days where project = $1 and day = ${today} - ago) as tally
           from generate_series($2::int - 1, 0, -1) as ago`,
          ...[project, days],
        ),
        database.query<JsonObject>(
          `select ${periods('$2::int', '0')} as total, ${periods('2 * $2::int', '$2::int')} as earlier,
             (select count(*)::int from heals where project = $1 and decision = 'open') as open_heals,
             (select count(*)::int from bugs left join bug_rulings using (project, key)
              where project = $1 and decision is null) as open_bugs`,
          ...[project, days],
        ),
        precisionOf(database, project),
      ]);
      return Object.assign(stored(OverviewSchema, { ...sums, days: byDay }), { precision });
    },
  });
}

export function addFigureRoutes(app: OpenAPIHono, parts: Parts): void {
  const { query } = parts.database;
  addOverview(app, parts);

  addReadRoute(app, parts, {
    path: 'test-standings',
    summary: 'Say how each test has fared in the last 30 days',
    query: z.object({}),
    answer: TestStandingsSchema,
    async read(project) {
      const rows = await query<{ name: string; tally: JsonObject; verdicts: string[] | null; at: Date | null }>(
        `select * from (select name, ${tally} as tally from test_days
                        where project = $1 and day > ${today} - 30 group by name order by name limit 5000) as tests,
         lateral (select array_agg(verdict order by at desc) as verdicts, max(at) as at from (
           select verdict, at from test_outcomes where project = $1 and name = tests.name
           order by at desc limit ${latestVerdicts}) as outcomes) as latest`,
        project,
      );
      return {
        tests: rows.map(({ name, tally, verdicts, at }) => ({
          name,
          tally: stored(TallySchema, tally),
          verdicts: verdicts ?? [],
          lastAtMs: at?.getTime(),
        })),
      };
    },
  });

  addReadRoute(app, parts, {
    path: 'test-history',
    summary: "List a test's outcomes, newest first",
    query: z.object({
      name: z.string(),
      before: z
        .string()
        .regex(/^\d{1,6}:./)
        .optional(),
    }),
    answer: TestHistorySchema,
    async read(project, { name, before }) {
      const [, position, runId] = /^(\d+):(.*)$/.exec(before ?? '') ?? [];
      const found = await query<{ outcome: JsonObject }>(
        `select outcome from test_outcomes where project = $1 and name = $2 and ($3::text is null or
           (at, run_id, position) < ((select at from test_outcomes where run_id = $3 and position = $4), $3, $4))
         order by at desc, run_id desc, position desc limit ${pageSize + 1}`,
        ...[project, nameKey(name), runId, position],
      );
      const outcomes = found.map(({ outcome }) => stored(TestOutcomeSchema, outcome));
      const { rows, next } = pageOf(outcomes, (last) => `${last.position}:${last.runId}`);
      return { outcomes: rows, next };
    },
  });
}
