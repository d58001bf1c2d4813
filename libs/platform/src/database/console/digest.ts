// What the console lists and sums of each ended run, so that no page has to read results.
import { type Heal, HealSchema, type Tally, type TestOutcome, TestOutcomeSchema, toStoredJson } from '@qa-agent/proto';
import { exclusively, type Queries, query } from '../database.ts';
import type { Run } from '../runs/runs.ts';
import { Store } from '../store.ts';

export interface TestDigest {
  name: string;
  /** None for a trial or an exploration. */
  outcome: TestOutcome | undefined;
  tally: Omit<Tally, '$typeName'>;
  /** Heals of one step have the same key. */
  heals: { stepKey: string; heal: Heal }[];
}

export const tallyColumns = [
  'passed',
  'failed',
  'inconclusive',
  'healed',
  'memory_actions',
  'planner_actions',
  'model_calls',
  'tokens',
  'cost_usd',
];
const longestKey = 500;

/** An index cannot hold a longer one. */
export const nameKey = (name: string): string => name.slice(0, longestKey);

async function addHeal(queries: Queries, run: Run, stepKey: string, heal: Heal): Promise<void> {
  await query(
    queries,
    `insert into heals (project, id, step_key, heal, at) values ($1, $2, $3, $4, $5)
       on conflict (project, id) do update set heal = $4, at = $5 where heals.at <= $5`,
    ...[run.request.project, heal.id, stepKey, toStoredJson(HealSchema, heal), run.createdAt],
  );
  // A rejected heal can come back once the old way has worked again. It is then in use, and must not read as rejected.
  await query(
    queries,
    `update heals set decision = 'open', ruling = null
       where project = $1 and id = $2 and decision = 'rejected' and ruled_at < $3`,
    ...[run.request.project, heal.id, run.createdAt],
  );
}

async function addOutcome(queries: Queries, run: Run, { name, outcome, tally }: TestDigest): Promise<void> {
  const [project, key] = [run.request.project, nameKey(name)];
  if (outcome) {
    await query(
      queries,
      'insert into test_outcomes values ($1, $2, $3, $4, $5, $6, $7, $8)',
      ...[run.id, outcome.position, project, key, outcome.verdict, run.createdAt],
      ...[toStoredJson(TestOutcomeSchema, outcome), outcome.flaky],
    );
  }
  const sums = tallyColumns.map((column) => `${column} = test_days.${column} + excluded.${column}`);
  await query(
    queries,
    `insert into test_days values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
     on conflict (project, day, name) do update set ${sums.join(', ')}`,
    ...[project, run.createdAt.toISOString().slice(0, 10), key, tally.passed, tally.failed, tally.inconclusive],
    ...[tally.healed, tally.memoryActions, tally.plannerActions, tally.modelCalls, tally.tokens, tally.costUsd],
  );
}

export class Digests extends Store {
  /** The newest ended run that has none. */
  async nextRun(): Promise<string | undefined> {
    const sql = "select id from runs where state = 'ended' and not digested order by created_at desc limit 1";
    return (await this.query<{ id: string }>(sql))[0]?.id;
  }

  /** A run's first digest stands. */
  add(run: Run, tests: TestDigest[]): Promise<void> {
    // One at a time, since two runs would take the rows of their days in different orders.
    return exclusively(this.database, 'digest', async (queries) => {
      const claimed = await query(
        queries,
        'update runs set digested = true, digest_suite = $2, digest_build = $3 where id = $1 and not digested returning 1',
        ...[run.id, run.request.suite, run.request.build.slice(0, longestKey)],
      );
      for (const test of claimed.length > 0 ? tests : []) {
        await addOutcome(queries, run, test);
        for (const { stepKey, heal } of test.heals) await addHeal(queries, run, stepKey, heal);
      }
    });
  }
}
