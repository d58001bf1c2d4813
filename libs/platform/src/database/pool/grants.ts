// Turns places in the queue into leases. Whatever takes `queries` runs under the pool's lock.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { log, measure } from '../../telemetry/index.ts';
import { type Queries, query } from '../database.ts';
import type { Claimant, FreeAccount, FreeDevice, PersonaAccount, Sharing, Waiter } from './claims.ts';

export interface DeviceRow extends FreeDevice {
  host: string;
  address: string;
  state: string;
  problem: string;
  holder: string;
}

/** Each grant is announced here, as the JSON of its attempt's id and its lease's. */
const grantChannel = 'qa_agent_grants';

export const isOnline = "seen_at > now() - interval '15 seconds'";
export const isAsking = "asked_at > now() - interval '5 seconds'";
// The cluster's own devices go before lent ones, and then the least busy host's.
export const selectDevices = `
  select d.id, d.host, address, labels, terms, coalesce(nullif(withheld, ''), problem) as problem,
    coalesce(holder, '') as holder, case when kept_until > now() then kept_for else 0 end as "keptFor",
    case when not ${isOnline} then 'offline' when withheld <> '' then 'withheld' when drained or leaving then 'draining'
         when problem <> '' then 'quarantined' when l.id is not null then 'leased' else 'free' end as state
  from devices d left join leases l on l.device_id = d.id
  order by terms is not null, (select count(*) from leases where host = d.host), d.id`;

// Projects take turns: one that has just been served goes behind the others, however long its tests have waited.
const selectQueue = `
  select attempt_id as "attemptId", project, run_id as "runId", labels as wanted, priority, needs
  from lease_queue where ${isAsking} order by coalesce(served_at, since), since`;
const selectFreeAccounts = `
  select project, persona, name, targets from accounts a
  where used_on is null and lacks = ''
    and not exists (select from leases where project = a.project and account = a.name)
  order by lent_at, name`;
const insertLeases = `
  with granted as (
    select * from jsonb_to_recordset($1) as g (id text, attempt text, device text, host text, account text, locks text[])
  ), served as (
    delete from lease_queue where attempt_id in (select attempt from granted) returning *
  ), passed_over as (
    update lease_queue set served_at = now()
    where project in (select project from served) and attempt_id not in (select attempt from granted)
  ), leased as (
    insert into leases (id, attempt_id, device_id, host, project, run_id, holder, priority, account, locks, expires_at)
    select id, attempt, device, host, project, run_id, holder, priority, account, locks, now() + make_interval(secs => $2)
    from granted join served on attempt_id = attempt
  ), used as (
    update accounts a set lent_at = now(), reset_after = now(), used_on = case when resets then needs->>'url' end,
      used_route = needs->'route'
    from granted join served s on attempt_id = attempt where a.project = s.project and a.name = account
  )
  select attempt as "attemptId", id, (extract(epoch from now() - since) * 1000)::float as "waitedMs",
    pg_notify('${grantChannel}', json_build_array(attempt, id)::text)
  from granted join served on attempt_id = attempt`;

export async function accountsFor(queries: Queries, { project, needs }: Waiter): Promise<PersonaAccount[]> {
  if (!needs?.persona) return [];
  const sql = `select project, persona, name, targets, problem, failing_since < now() - interval '1 minute' as "isOut",
                 lacks <> '' as "lacksSecret"
               from accounts where project = $1 and persona = $2`;
  return query(queries, sql, project, needs.persona);
}

/** Serves everyone who can be served now. Answers with the new leases' ids, by attempt. */
export async function grantLeases(
  queries: Queries,
  sharing: Sharing,
  rowLifeSeconds: number,
  known?: DeviceRow[],
): Promise<Map<string, string>> {
  const queue = await query<Waiter>(queries, selectQueue);
  const devices = queue.length > 0 ? (known ?? (await query<DeviceRow>(queries, selectDevices))) : [];
  const free = devices.filter(({ state }) => state === 'free');
  if (free.length === 0) return new Map();
  const held = await query<Claimant>(queries, 'select project, run_id as "runId", locks from leases');
  const accounts = queue.some(({ needs }) => needs?.persona)
    ? await query<FreeAccount>(queries, selectFreeAccounts)
    : [];
  const rows = [...sharing.shareOut(queue, free, held, accounts)].map(
    ([{ attemptId, needs }, { device, account }]) => ({
      id: `${randomUUID()}@${device.address}`,
      attempt: attemptId,
      device: device.id,
      host: device.host,
      account: account?.name,
      locks: needs?.locks ?? [],
    }),
  );
  if (rows.length === 0) return new Map();
  const leases = await query<{ attemptId: string; id: string; waitedMs: number }>(
    queries,
    insertLeases,
    JSON.stringify(rows),
    rowLifeSeconds,
  );
  for (const { waitedMs } of leases) measure('lease.wait', Math.max(waitedMs, 0), {});
  return new Map(leases.map(({ attemptId, id }) => [attemptId, id]));
}

/** A pooler makes up the process id that it gives a client. */
async function isPooled(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query('select pg_backend_pid() as pid');
  return rows[0].pid !== (client as pg.Client & { processID: number }).processID;
}

/** Runs until it is aborted, and connects again whenever it has to. Behind a pooler it ends at once. */
export async function listenForGrants(
  connectionString: string,
  signal: AbortSignal,
  hear: (attemptId: string, leaseId: string) => void,
): Promise<void> {
  while (!signal.aborted) {
    const client = new pg.Client({ connectionString, keepAlive: true, connectionTimeoutMillis: 10_000 });
    client.on('error', () => undefined);
    client.on('notification', ({ payload = '[]' }) => hear(...(JSON.parse(payload) as [string, string])));
    try {
      await client.connect();
      // There, the connection that listens would go to other clients, and they would get its notices.
      if (await isPooled(client)) {
        log.info('PostgreSQL is behind a pooler, so grants are polled for');
        return await client.end();
      }
      await client.query(`listen ${grantChannel}`);
      await once(client, 'end', { signal });
    } catch (error) {
      if (!signal.aborted) log.warn({ error }, 'grants cannot be heard just now');
    }
    void client.end().catch(() => undefined);
    await sleep(1000, undefined, { signal }).catch(() => undefined);
  }
}
