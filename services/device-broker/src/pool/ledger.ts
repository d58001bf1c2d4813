// Who has which device, over all hosts. PostgreSQL's clock is the only one that the hosts share.
import { randomUUID } from 'node:crypto';
import type { MessageInitShape } from '@bufbuild/protobuf';
import type { Database } from '@qa-agent/database';
import type { ListDevicesResponseSchema, ReserveRequest } from '@qa-agent/proto';
import { type Claimant, shareOut, type Waiter } from './fair-share.ts';
import type { Slot } from './inventory.ts';
import { fits, inWords, type Labels, type Wanted } from './labels.ts';

export interface LeaseRow {
  id: string;
  deviceId: string;
  project: string;
  /** Revoked, or expired. */
  over: boolean;
}

interface DeviceRow {
  id: string;
  host: string;
  address: string;
  labels: Labels;
  state: string;
  problem: string;
  holder: string;
}

// A row outlives its broker's own deadline by this much, so the device is closed before anyone else can get it.
const fenceMs = 10_000;
const isOnline = "seen_at > now() - interval '15 seconds'";
const isAsking = "asked_at > now() - interval '5 seconds'";
const leaseColumns = 'id, device_id as "deviceId", project, revoked or expires_at < now() as over';
// The least busy host comes first.
const selectDevices = `
  select d.id, d.host, address, labels, problem, coalesce(holder, '') as holder,
    case when not ${isOnline} then 'offline' when drained or leaving then 'draining' when problem <> '' then 'quarantined'
         when l.id is not null then 'leased' else 'free' end as state
  from devices d left join leases l on l.device_id = d.id
  order by (select count(*) from leases where host = d.host), d.id`;

export class Ledger {
  readonly #database: Database;
  readonly #rowLifeSeconds: number;

  constructor(database: Database, leaseMs: number) {
    this.#database = database;
    this.#rowLifeSeconds = (leaseMs + fenceMs) / 1000;
  }

  /** Answers with the lease's id, or with nothing while the attempt must wait. */
  reserve({ attemptId, project, runId, holder }: ReserveRequest, wanted: Wanted): Promise<string | undefined> {
    return this.#database.exclusively('device-pool', async ({ query }) => {
      await query('delete from leases where expires_at < now()');
      const [own] = await query<{ id: string }>('select id from leases where attempt_id = $1', attemptId);
      if (own) return own.id;
      const devices = await query<DeviceRow>(selectDevices);
      if (!devices.some(({ labels }) => fits(labels, wanted)))
        throw new Error(`the pool has no device with ${inWords(wanted)}`);

      await query(
        'insert into lease_queue values ($1, $2, $3, $4) on conflict (attempt_id) do update set asked_at = now()',
        ...[attemptId, project, runId, JSON.stringify(wanted)],
      );
      const queue = await query<Waiter>(
        `select attempt_id as "attemptId", project, run_id as "runId", labels as wanted from lease_queue where ${isAsking} order by since`,
      );
      const held = await query<Claimant>('select project, run_id as "runId" from leases');
      const granted = shareOut(
        queue,
        devices.filter(({ state }) => state === 'free'),
        held,
      ).get(attemptId);
      const device = devices.find(({ id }) => id === granted);
      if (!device) return undefined;

      const id = `${randomUUID()}@${device.address}`;
      await query('delete from lease_queue where attempt_id = $1', attemptId);
      await query(
        `insert into leases (id, attempt_id, device_id, host, project, run_id, holder, expires_at)
         values ($1, $2, $3, $4, $5, $6, $7, now() + make_interval(secs => $8))`,
        ...[id, attemptId, device.id, device.host, project, runId, holder, this.#rowLifeSeconds],
      );
      return id;
    });
  }

  /** Says that a host is alive, and which of its leases are in use. Answers with all of its leases. */
  async checkIn(
    host: { name: string; address: string; leaving: boolean },
    slots: (Slot & { problem: string })[],
    inUse: string[],
  ): Promise<LeaseRow[]> {
    const { query } = this.#database;
    await query(
      `insert into devices (id, host, address, leaving, labels, problem)
       select id, $1, $2, $3, labels, problem from jsonb_to_recordset($4) as slot (id text, labels jsonb, problem text)
       on conflict (id) do update
         set host = $1, address = $2, leaving = $3, labels = excluded.labels, problem = excluded.problem, seen_at = now()
         where devices.host = $1 or not devices.${isOnline}`,
      ...[
        host.name,
        host.address,
        host.leaving,
        JSON.stringify(slots.map(({ id, labels, problem }) => ({ id, labels, problem }))),
      ],
    );
    await query(
      'update leases set expires_at = now() + make_interval(secs => $2) where id = any($1) and expires_at > now()',
      ...[inUse, this.#rowLifeSeconds],
    );
    return query(`select ${leaseColumns} from leases where host = $1`, host.name);
  }

  /** For a host that has just started or is about to exit, and so holds nothing. */
  async clearHost(host: string): Promise<void> {
    await this.#database.query("update devices set seen_at = now() - interval '1 minute' where host = $1", host);
    await this.#database.query('delete from leases where host = $1', host);
  }

  async tidy(): Promise<void> {
    const { query } = this.#database;
    await query('delete from leases where expires_at < now()');
    await query("delete from lease_queue where asked_at < now() - interval '2 minutes'");
    await query("delete from devices where seen_at < now() - interval '1 hour'");
  }

  async leaseOf(attemptId: string, host: string): Promise<LeaseRow | undefined> {
    const sql = `select ${leaseColumns} from leases where attempt_id = $1 and host = $2`;
    return (await this.#database.query<LeaseRow>(sql, attemptId, host))[0];
  }

  async isHeld(id: string): Promise<boolean> {
    const sql = `select 1 from leases l join devices d on d.id = device_id where l.id = $1 and not revoked and ${isOnline}`;
    return (await this.#database.query(sql, id)).length > 0;
  }

  async end(id: string): Promise<void> {
    await this.#database.query('delete from leases where id = $1', id);
  }

  /** The owning host closes the device, and only then ends the lease. */
  async revoke(holder: string): Promise<void> {
    await this.#database.query('update leases set revoked = true where holder = $1', holder);
  }

  /** From now on, analytics events from these senders belong to this attempt. */
  async tagSenders(senders: string[], project: string, runTag: string): Promise<void> {
    const sql = 'insert into sender_tags select unnest($1::text[]), $2, $3 on conflict do nothing';
    await this.#database.query(sql, senders, project, runTag);
  }

  async drain(name: string, drained: boolean): Promise<number> {
    const sql = 'update devices set drained = $2 where $1 in (id, host) returning 1';
    return (await this.#database.query(sql, name, drained)).length;
  }

  async list(): Promise<MessageInitShape<typeof ListDevicesResponseSchema>> {
    const devices = await this.#database.query<DeviceRow>(selectDevices);
    const waiters = await this.#database.query(`select 1 from lease_queue where ${isAsking}`);
    return { devices: devices.sort((a, b) => a.id.localeCompare(b.id)), waiting: waiters.length };
  }
}
