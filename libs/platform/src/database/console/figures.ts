// Sums and histories, from the digest.

import type { JsonObject, MessageInitShape } from '@bufbuild/protobuf';
import {
  type Overview,
  OverviewSchema,
  TallySchema,
  type TestHistorySchema,
  TestOutcomeSchema,
  type TestStandingsSchema,
} from '@qa-agent/proto';
import { today } from '../clauses.ts';
import { ProjectStore, stored } from '../store.ts';
import { FormerTests } from '../tests/former-tests.ts';
import { BugReviews } from './bug-reviews.ts';
import { nameKey, tallyColumns } from './digest.ts';
import { pageOf, pageSize } from './page.ts';

const tally = `json_build_object(${tallyColumns.map((column) => `'${column}', coalesce(sum(${column}), 0)`).join(', ')})`;
const latestVerdicts = 15;
const periods = (from: string, to: string): string =>
  `(select ${tally} from test_days where project = $1 and day > ${today} - ${from} and day <= ${today} - ${to})`;

export class Figures extends ProjectStore {
  async overview(days: number): Promise<Overview> {
    const [byDay, [sums = {}], precision] = await Promise.all([
      this.query<{ day: string; tally: JsonObject }>(
        `select (${today} - ago)::text as day,
             (select ${tally} from test_days where project = $1 and day = ${today} - ago) as tally
           from generate_series($2::int - 1, 0, -1) as ago`,
        ...[this.project, days],
      ),
      this.query<JsonObject>(
        `select ${periods('$2::int', '0')} as total, ${periods('2 * $2::int', '$2::int')} as earlier,
             (select count(*)::int from heals where project = $1 and decision = 'open') as open_heals,
             (select count(*)::int from bugs left join bug_rulings using (project, key)
              where project = $1 and decision is null) as open_bugs`,
        ...[this.project, days],
      ),
      new BugReviews(this.database, this.project).precision(),
    ]);
    return Object.assign(stored(OverviewSchema, { ...sums, days: byDay }), { precision });
  }

  /** Of one run's results, as in several locales, the worst counts as the latest: `passed` is last in the alphabet. */
  async standings(): Promise<MessageInitShape<typeof TestStandingsSchema>> {
    const rows = await this.query<{ name: string; tally: JsonObject; verdicts: string[] | null; at: Date | null }>(
      `select * from (select name, ${tally} as tally from test_days
                        where project = $1 and day > ${today} - 30 group by name
                        having sum(passed + failed + inconclusive) > 0 order by name limit 5000) as tests,
         lateral (select array_agg(verdict order by at desc, verdict) as verdicts, max(at) as at from (
           select verdict, at from test_outcomes where project = $1 and name = tests.name
           order by at desc, verdict limit ${latestVerdicts}) as outcomes) as latest`,
      this.project,
    );
    const former = await new FormerTests(this.database, this.project).names();
    return {
      tests: rows
        .filter(({ name }) => !former.has(name))
        .map(({ name, tally, verdicts, at }) => ({
          name,
          tally: stored(TallySchema, tally),
          verdicts: verdicts ?? [],
          lastAtMs: at?.getTime(),
        })),
    };
  }

  async history(name: string, before?: string): Promise<MessageInitShape<typeof TestHistorySchema>> {
    const [, position, runId] = /^(\d+):(.*)$/.exec(before ?? '') ?? [];
    const found = await this.query<{ outcome: JsonObject }>(
      `select outcome from test_outcomes where project = $1 and name = $2 and ($3::text is null or
           (at, run_id, position) < ((select at from test_outcomes where run_id = $3 and position = $4), $3, $4))
         order by at desc, run_id desc, position desc limit ${pageSize + 1}`,
      ...[this.project, nameKey(name), runId, position],
    );
    const outcomes = found.map(({ outcome }) => stored(TestOutcomeSchema, outcome));
    const { rows, next } = pageOf(outcomes, (last) => `${last.position}:${last.runId}`);
    return { outcomes: rows, next };
  }
}
