// Who has which device, over all hosts. PostgreSQL's clock is the only one that the hosts share.
import type { MessageInitShape } from '@bufbuild/protobuf';
import type { ListDevicesResponseSchema, ReserveRequest } from '@qa-agent/proto';
import { type Database, exclusively, type Queries, query } from '../database.ts';
import { Store } from '../store.ts';
import type { Labels, Needs, Sharing, Terms, Wanted } from './claims.ts';
import { accountsFor, type DeviceRow, grantLeases, isAsking, isOnline, selectDevices } from './grants.ts';

export interface LeaseRow {
  id: string;
  deviceId: string;
  project: string;
  account: string | null;
  /** Revoked, or expired. */
  over: boolean;
}

// A row outlives its broker's own deadline by this much, so the device is closed before anyone else can get it.
const fenceMs = 10_000;
// A deploy's run asks for devices several times over, and would otherwise wait behind a whole test each time.
const keptSeconds = 2;
const leaseColumns = 'id, device_id as "deviceId", project, account, revoked or expires_at < now() as over';

interface ExaminedSlot {
  id: string;
  labels: Labels;
  problem: string;
  lent?: { terms: Terms; withheld: string };
}

export const poolLock = 'device-pool';

export class Ledger extends Store {
  readonly #rowLifeSeconds: number;
  readonly #sharing: Sharing;

  constructor(database: Database, leaseMs: number, sharing: Sharing) {
    super(database);
    this.#rowLifeSeconds = (leaseMs + fenceMs) / 1000;
    this.#sharing = sharing;
  }

  #locked<Result>(work: (queries: Queries) => Promise<Result>): Promise<Result> {
    return exclusively(this.database, poolLock, work);
  }

  #grant(queries: Queries, devices?: DeviceRow[]): Promise<Map<string, string>> {
    return grantLeases(queries, this.#sharing, this.#rowLifeSeconds, devices);
  }

  /** Answers with the lease's id, or with nothing while the attempt must wait. */
  async reserve(request: ReserveRequest, wanted: Wanted, needs: Needs = {}): Promise<string | undefined> {
    const { attemptId, project, runId, holder, priority = 0 } = request;
    return this.#locked(async (queries) => {
      const [own] = await query<{ id: string }>(
        queries,
        `with expired as (delete from leases where expires_at < now())
         select id from leases where attempt_id = $1 and expires_at >= now()`,
        attemptId,
      );
      if (own) return own.id;
      const devices = await query<DeviceRow>(queries, selectDevices);
      const waiter = { attemptId, project, runId, wanted, needs };
      this.#sharing.checkCanBeServed(waiter, devices, await accountsFor(queries, waiter));
      await query(
        queries,
        `insert into lease_queue (attempt_id, project, run_id, labels, holder, priority, needs)
         values ($1, $2, $3, $4, $5, $6, $7)
         on conflict (attempt_id) do update set asked_at = now(), holder = $5, priority = $6, needs = $7`,
        ...[attemptId, project, runId, JSON.stringify(wanted), holder || attemptId, priority, JSON.stringify(needs)],
      );
      return (await this.#grant(queries, devices)).get(attemptId);
    });
  }

  /** For when something other than the end of a lease may have let a test start. */
  async serveQueue(): Promise<void> {
    await this.#locked((queries) => this.#grant(queries));
  }

  /** Keeps these attempts' places in the queue. Answers with the leases of those whose turn has come. */
  keepWaiting(attemptIds: string[]): Promise<{ attemptId: string; id: string }[]> {
    return this.#locked(async (queries) => {
      await query(queries, 'update lease_queue set asked_at = now() where attempt_id = any($1)', attemptIds);
      await this.#grant(queries);
      return query(queries, 'select attempt_id as "attemptId", id from leases where attempt_id = any($1)', attemptIds);
    });
  }

  /** Says that a host is alive, and which of its leases are in use. Answers with all of its leases. */
  async checkIn(
    host: { name: string; address: string; leaving: boolean },
    slots: ExaminedSlot[],
    inUse: string[],
  ): Promise<LeaseRow[]> {
    await this.query(
      `insert into devices (id, host, address, leaving, labels, problem, withheld, terms)
       select id, $1, $2, $3, labels, problem, coalesce(withheld, ''), terms
       from jsonb_to_recordset($4) as slot (id text, labels jsonb, problem text, withheld text, terms jsonb)
       on conflict (id) do update
         set host = $1, address = $2, leaving = $3, labels = excluded.labels, problem = excluded.problem,
           withheld = excluded.withheld, terms = excluded.terms, seen_at = now()
         where devices.host = $1 or not devices.${isOnline}`,
      ...[
        host.name,
        host.address,
        host.leaving,
        JSON.stringify(slots.map(({ id, labels, problem, lent }) => ({ id, labels, problem, ...lent }))),
      ],
    );
    await this.query(
      'update leases set expires_at = now() + make_interval(secs => $2) where id = any($1) and expires_at > now()',
      ...[inUse, this.#rowLifeSeconds],
    );
    return this.query(`select ${leaseColumns} from leases where host = $1`, host.name);
  }

  /** For a host that has just started or is about to exit, and so holds nothing. */
  async clearHost(host: string): Promise<void> {
    await this.query("update devices set seen_at = now() - interval '1 minute' where host = $1", host);
    await this.query('delete from leases where host = $1', host);
  }

  /** For lent phones whose connection has ended, and may come back at another broker. */
  async withdraw(host: string, deviceIds: string[]): Promise<void> {
    await this.query(
      "update devices set seen_at = now() - interval '1 minute' where host = $1 and id = any($2)",
      host,
      deviceIds,
    );
    await this.query(
      `delete from devices where id = any($1) and labels->>'host' not in (select name from lenders)`,
      deviceIds,
    );
  }

  async tidy(): Promise<void> {
    await this.query('delete from leases where expires_at < now()');
    await this.query("delete from lease_queue where asked_at < now() - interval '2 minutes'");
    await this.query("delete from devices where seen_at < now() - interval '1 hour'");
    await this.query("delete from spent_codes where spent_at < now() - interval '30 days'");
  }

  async leaseOf(attemptId: string, host: string): Promise<LeaseRow | undefined> {
    const sql = `select ${leaseColumns} from leases where attempt_id = $1 and host = $2`;
    return (await this.query<LeaseRow>(sql, attemptId, host))[0];
  }

  async isHeld(id: string): Promise<boolean> {
    const sql = `select 1 from leases l join devices d on d.id = device_id where l.id = $1 and not revoked and ${isOnline}`;
    return (await this.query(sql, id)).length > 0;
  }

  /** What the lease held goes straight to whoever is next, but its device not at once to a lower priority. */
  async end(id: string): Promise<void> {
    await this.#locked(async (queries) => {
      await query(
        queries,
        `with ended as (delete from leases where id = $1 returning device_id, priority)
         update devices set kept_for = priority, kept_until = now() + make_interval(secs => $2)
         from ended where id = device_id and priority > 0`,
        ...[id, keptSeconds],
      );
      await this.#grant(queries);
    });
  }

  /** The owning host closes the device, and only then ends the lease. */
  async revoke(holder: string): Promise<void> {
    // First, and apart, so that a grant that is being made is either stopped or seen.
    await this.query('delete from lease_queue where holder = $1', holder);
    await this.query('update leases set revoked = true where holder = $1', holder);
  }

  /** From now on, analytics events from these senders belong to this attempt. */
  async tagSenders(senders: string[], project: string, runTag: string): Promise<void> {
    const sql = 'insert into sender_tags select unnest($1::text[]), $2, $3 on conflict do nothing';
    await this.query(sql, senders, project, runTag);
  }

  async drain(name: string, drained: boolean): Promise<{ devices: number; changed: number }> {
    const rows = await this.query<{ was: boolean }>(
      `update devices set drained = $2 from (select id as named, drained as was from devices
         where $1 in (id, host) or (terms is not null and labels->>'host' = $1)) as before
       where id = named returning was`,
      ...[name, drained],
    );
    return { devices: rows.length, changed: rows.filter(({ was }) => was !== drained).length };
  }

  async list(): Promise<MessageInitShape<typeof ListDevicesResponseSchema>> {
    const devices = await this.query<DeviceRow>(selectDevices);
    const waiters = await this.query(`select 1 from lease_queue where ${isAsking}`);
    return { devices: devices.sort((a, b) => a.id.localeCompare(b.id)), waiting: waiters.length };
  }
}
