// A check is one gate's judgement of one deploy.

import type { Gate } from '@qa-agent/api';
import { postponeReport } from '../clauses.ts';
import { exclusively, query } from '../database.ts';
import { queryableJson, Store } from '../store.ts';

export interface Deployed {
  /** The same for every delivery of one deployment. */
  id: string;
  environment: string;
  build: string;
  url: string;
  repository?: string;
  /** When it was deployed, where the sender says. */
  at?: string;
}

export interface Check {
  id: string;
  gate: string;
  state: 'pending' | 'passed' | 'blocked' | 'superseded' | 'overridden';
  reasons: string[];
  allowed: string[];
  buildChecked: boolean;
  runs: string[];
  project: string;
  rule: Gate;
  deploy: Deployed & { source: string };
  createdAt: Date;
  deadlineAt: Date;
  decidedAt: Date | null;
  overrideBy: string | null;
  overrideReason: string | null;
  overrideAt: Date | null;
}

type Decision = Pick<Check, 'reasons' | 'allowed' | 'buildChecked'>;

const columns = `id, project, gate, rule, deploy, state, runs, reasons, allowed, build_checked as "buildChecked",
  created_at as "createdAt", deadline_at as "deadlineAt", decided_at as "decidedAt",
  override_by as "overrideBy", override_reason as "overrideReason", override_at as "overrideAt"`;

const hasNews = 'reported <> state and report_at <= now()';
const newsAt = (table: string): string => `coalesce(${table}.override_at, ${table}.decided_at, ${table}.created_at)`;
// About five minutes. A report that is refused for good, such as for a commit that is gone, must not hold up the rest.
const triesWaitedFor = 4;

export class Checks extends Store {
  #select(clauses: string, ...values: unknown[]): Promise<Check[]> {
    return this.query(`select ${columns} from gate_checks ${clauses}`, ...values);
  }

  async get(project: string, id: string): Promise<Check | undefined> {
    return (await this.#select('where project = $1 and id = $2', project, id))[0];
  }

  list(project: string, { gate, run, limit }: { gate?: string; run?: string; limit: number }): Promise<Check[]> {
    const clauses = `where project = $1 and gate = coalesce($2, gate) and ($3::text is null or $3 = any(runs))
      order by created_at desc limit $4`;
    return this.#select(clauses, project, gate, run, limit);
  }

  async projectsWithPending(): Promise<string[]> {
    const sql = "select distinct project from gate_checks where state = 'pending'";
    return (await this.query<{ project: string }>(sql)).map(({ project }) => project);
  }

  pending(project: string): Promise<Check[]> {
    return this.#select("where project = $1 and state = 'pending' order by created_at", project);
  }

  /** Of the deploys in one `lane`, only the latest stays pending, in whatever order they are delivered. */
  add(
    { id, project, gate, rule, deploy }: Pick<Check, 'id' | 'project' | 'gate' | 'rule' | 'deploy'>,
    lane: string,
  ): Promise<void> {
    return exclusively(this.database, `gate/${project}/${gate}`, async (queries) => {
      await query(
        queries,
        `insert into gate_checks (id, project, gate, rule, deploy, lane, deployed_at, deadline_at, state, runs)
         values ($1, $2, $3, $4, $5, $6, least($7, clock_timestamp()), now() + make_interval(secs => $8), 'pending', '{}')
         on conflict do nothing`,
        ...[id, project, gate, JSON.stringify(rule), queryableJson(deploy), lane, deploy.at, rule.deadlineSeconds],
      );
      await query(
        queries,
        `update gate_checks set state = 'superseded', decided_at = now(), report_at = now(), report_tries = 0,
           reasons = json_build_array('a newer deploy, of ' || (latest.deploy ->> 'build') || ', took its place')
         from (select id as latest_id, deploy from gate_checks where project = $1 and gate = $2 and lane = $3
               order by deployed_at desc, created_at desc limit 1) latest
         where project = $1 and gate = $2 and lane = $3 and state = 'pending' and id <> latest_id`,
        ...[project, gate, lane],
      );
    });
  }

  async addRun(id: string, runId: string): Promise<void> {
    const sql = 'update gate_checks set runs = runs || $2::text where id = $1 and $2 <> all (runs)';
    await this.query(sql, id, runId);
  }

  /** The first decision stands. */
  async decide(id: string, { reasons, allowed, buildChecked }: Decision): Promise<void> {
    await this.query(
      `update gate_checks set state = $2, reasons = $3, allowed = $4, build_checked = $5, decided_at = now(),
         report_at = now(), report_tries = 0
       where id = $1 and state = 'pending'`,
      ...[
        id,
        reasons.length > 0 ? 'blocked' : 'passed',
        JSON.stringify(reasons),
        JSON.stringify(allowed),
        buildChecked,
      ],
    );
  }

  async override(project: string, id: string, by: string, reason: string): Promise<void> {
    await this.query(
      `update gate_checks set state = 'overridden', override_by = $3, override_reason = $4, override_at = now(),
         decided_at = coalesce(decided_at, now()), report_at = now(), report_tries = 0
       where project = $1 and id = $2 and state in ('pending', 'blocked')`,
      ...[project, id, by, reason],
    );
  }

  /** Runs whose check has been decided without them. An overridden check's run goes on, since its bugs still matter. */
  abandonedRuns(): Promise<{ id: string; state: Check['state'] }[]> {
    return this.query(
      `select r.id, c.state from runs r join gate_checks c
         on c.project = r.project and c.gate = r.request ->> 'gate' and c.created_at > r.created_at - interval '2 days'
       where r.state <> 'ended' and stop_reason = '' and r.id = any (c.runs) and c.state not in ('pending', 'overridden')`,
    );
  }

  /**
   * Those of `bugIds` that were there when the gate last let a build through, or before its first check. So a bug that
   * has blocked one build does not become known just by being in the next.
   */
  async knownBugs({ id, project, gate, createdAt }: Check, bugIds: string[]): Promise<Set<string>> {
    const rows = await this.query<{ key: string }>(
      `select key from bugs where project = $1 and key = any ($5) and created_at < least($4, (
         select coalesce(
           max(coalesce(override_at, created_at)) filter (where state in ('passed', 'overridden') and id <> $3),
           min(created_at))
         from gate_checks where project = $1 and gate = $2))`,
      ...[project, gate, id, createdAt, bugIds],
    );
    return new Set(rows.map(({ key }) => key));
  }

  /** The gate's checks before this one that let their build through, the latest first. */
  lastLetThrough({ project, gate, createdAt }: Check, limit: number): Promise<Check[]> {
    const clauses = `where project = $1 and gate = $2 and state in ('passed', 'overridden') and created_at < $3
                     order by created_at desc limit $4`;
    return this.#select(clauses, project, gate, createdAt, limit);
  }

  /** Whether another check of the same gate and commit has later news, which this one's status must not overwrite. */
  async isOutdated({ id }: Check): Promise<boolean> {
    const later = await this.query(
      `select 1 from gate_checks own join gate_checks other using (project, gate)
       where own.id = $1 and other.id <> own.id and other.deploy ->> 'build' = own.deploy ->> 'build'
         and other.deploy ->> 'source' = own.deploy ->> 'source' and other.deploy ->> 'repository' = own.deploy ->> 'repository'
         and other.state <> 'superseded' and (own.state = 'superseded' or ${newsAt('other')} > ${newsAt('own')})
       limit 1`,
      id,
    );
    return later.length > 0;
  }

  async projectsWithNews(): Promise<string[]> {
    const rows = await this.query<{ project: string }>(`select distinct project from gate_checks where ${hasNews}`);
    return rows.map(({ project }) => project);
  }

  /**
   * A check with news for the deploy's owner. No one else gets it until a pause, longer each time, has passed.
   * A gate's decisions go out in the order in which they were made, so each waits for those before it.
   */
  async claimReport(project: string): Promise<Check | undefined> {
    const [check] = await this.query<Check>(
      `update gate_checks set ${postponeReport}
       where id = (select id from gate_checks own where project = $1 and ${hasNews}
                   and not exists (select 1 from gate_checks other
                     where other.project = own.project and other.gate = own.gate and other.reported <> other.state
                       and other.state <> 'pending' and other.report_tries <= ${triesWaitedFor}
                       and ${newsAt('other')} < ${newsAt('own')})
                   order by ${newsAt('own')} limit 1 for update skip locked)
       returning ${columns}`,
      project,
    );
    return check;
  }

  async markReported({ id, state }: Check): Promise<void> {
    const sql = 'update gate_checks set reported = $2, report_tries = 0, report_at = now() where id = $1';
    await this.query(sql, id, state);
  }
}
