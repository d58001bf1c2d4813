// How much a project may spend on models, and how many bugs it may file.
import type { Limits as LimitsView } from '@qa-agent/api';
import { today } from '../clauses.ts';
import { exclusively, query } from '../database.ts';
import { ProjectStore } from '../store.ts';

/** Zero means no cap. */
type Limits = LimitsView['limits'];
export type Spend = LimitsView['today'];

const defaultLimits: Limits = { dailyTokens: 0, dailyUsd: 0, bugsPerHour: 20 };
const selectSpend = 'select coalesce(sum(tokens), 0) as tokens, coalesce(sum(usd), 0) as usd from model_spend';
const nothing: Spend = { tokens: 0, usd: 0 };

export class Caps extends ProjectStore {
  async limits(): Promise<Limits> {
    const sql = 'select limits from limits where project = $1';
    const [row] = await this.query<{ limits: Partial<Limits> }>(sql, this.project);
    return { ...defaultLimits, ...row?.limits };
  }

  async set(limits: Partial<Limits>): Promise<void> {
    await this.query(
      'insert into limits values ($1, $2) on conflict (project) do update set limits = limits.limits || $2',
      ...[this.project, JSON.stringify(limits)],
    );
  }

  async spentToday(): Promise<Spend> {
    const sql = `${selectSpend} where project = $1 and day = ${today}`;
    return (await this.query<Spend>(sql, this.project))[0] ?? nothing;
  }

  async spentOn(runId: string): Promise<Spend> {
    return (await this.query<Spend>(`${selectSpend} where run_id = $1`, runId))[0] ?? nothing;
  }

  async spend(runId: string, { tokens, usd }: Spend): Promise<void> {
    await this.query(
      `insert into model_spend as spent values ($1, ${today}, $2, $3, $4)
       on conflict (project, day, run_id) do update set tokens = spent.tokens + $3, usd = spent.usd + $4`,
      ...[this.project, runId, tokens, usd],
    );
  }

  /** Whether a stored bug may go to the trackers. It counts once, however many trackers and sightings it has. */
  async admitBug(key: string): Promise<boolean> {
    const { bugsPerHour } = await this.limits();
    const admitted = await exclusively(this.database, `admit/${this.project}`, (queries) =>
      query(
        queries,
        `update bugs set admitted_at = coalesce(admitted_at, now())
         where project = $1 and key = $2 and (admitted_at is not null or $3 = 0
           or $3 > (select count(*) from bugs where project = $1 and admitted_at > now() - interval '1 hour'))
         returning 1`,
        ...[this.project, key, bugsPerHour],
      ),
    );
    return admitted.length > 0;
  }
}
