import { randomUUID } from 'node:crypto';
import { ProjectStore } from '../store.ts';

/** What a run has found to be down. */
export interface Outage {
  /** Equal wherever one outage shows, whatever the suite or run. */
  place: string;
  /** The whole app, or first steps that many tests share, such as signing in. */
  kind: 'app' | 'entry';
  title: string;
  target: string;
  reason: string;
  owners: string[];
}

export interface Incident extends Outage {
  id: string;
  /** The run that found it. */
  runId: string;
  /** How many tests it has kept from a verdict. */
  blocked: number;
  openedAt: Date;
  lastSeenAt: Date;
  resolvedAt: Date | null;
  /** Empty if it ended by itself. */
  resolvedBy: string;
}

const healingPause = "interval '30 minutes'";
const columns = `id, place, kind, title, target, reason, owners, run_id as "runId", opened_at as "openedAt",
  last_seen_at as "lastSeenAt", resolved_at as "resolvedAt", resolved_by as "resolvedBy",
  (select count(*)::integer from run_tests where incident <> '' and incident = id and verdict = 'inconclusive') as blocked`;

export class Incidents extends ProjectStore {
  /** Open ones first, and then the newest. */
  list(state?: 'open' | 'resolved', limit = 200): Promise<Incident[]> {
    return this.query(
      `select ${columns} from incidents where project = $1 and ($2::text is null or (resolved_at is null) = ($2 = 'open'))
       order by resolved_at is null desc, opened_at desc limit $3`,
      ...[this.project, state, limit],
    );
  }

  /** Joins the incident that is open at the same place, if there is one. */
  async open(runId: string, { place, kind, title, target, reason, owners }: Outage): Promise<Incident> {
    const [incident] = await this.query<Incident>(
      `insert into incidents (id, project, place, kind, title, target, reason, owners, run_id)
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
       on conflict (project, place) where resolved_at is null do update set last_seen_at = now(), reason = $7
       returning ${columns}`,
      ...[randomUUID().slice(0, 13), this.project, place, kind, title, target, reason, owners, runId],
    );
    if (!incident) throw new Error('the incident was not stored');
    return incident;
  }

  /** Resolving it again changes nothing. */
  async resolve(id: string, by = ''): Promise<Incident | undefined> {
    const [incident] = await this.query<Incident>(
      `update incidents set resolved_by = case when resolved_at is null then $3 else resolved_by end,
         resolved_at = coalesce(resolved_at, now())
       where project = $1 and id = $2 returning ${columns}`,
      ...[this.project, id, by],
    );
    return incident;
  }

  /** What comes back may look different, so now and then one test may have a model find the way in. */
  async claimHealing(id: string): Promise<boolean> {
    const sql = `update incidents set healing_tried_at = now()
                 where id = $1 and healing_tried_at < now() - ${healingPause} returning 1`;
    return (await this.query(sql, id)).length > 0;
  }
}
