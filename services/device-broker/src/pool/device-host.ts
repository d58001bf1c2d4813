// One broker's share of the pool: its slots, their health, and the leases that it holds.
import { setTimeout as sleep } from 'node:timers/promises';
import { DeviceLost } from '@qa-agent/devices';
import type { LeaseRow, Ledger } from '@qa-agent/platform/database';
import { LeaseRefused } from '@qa-agent/platform/grpc';
import { count, gauge, log } from '@qa-agent/platform/telemetry';
import type { AcquireRequest } from '@qa-agent/proto';
import { type Lease, openLease, type SpendCode, variablesOf, withSecretsOf } from '@qa-agent/replay';
import type { ProjectArtifacts } from '@qa-agent/storage/artifacts';
import type { SecretResolver } from '@qa-agent/text/secrets';
import type { Tunnels } from '../wall/tunnels.ts';
import { walled } from '../wall/walled.ts';
import type { AccountBook } from './account-book.ts';
import type { Equipment } from './equipment.ts';
import type { Slot } from './inventory.ts';
import { Tenancy } from './tenancy.ts';

export interface HostOptions {
  name: string;
  /** Where workers reach this very process. */
  address: string;
  slots: Slot[];
  /** Phones that come and go with their owners' connections. */
  lentSlots?(): Slot[];
  equipment: Equipment;
  tunnels: Tunnels;
  accounts: AccountBook;
  spendCode?: SpendCode;
  ledger: Ledger;
  artifacts: ProjectArtifacts;
  secretsOf(project: string): SecretResolver;
  /** How long a lease lasts with no call and no renewal. */
  leaseMs: number;
}

const ended = 'the lease on the device has ended';
const longestWaitMs = 90_000;
// As long as a model may think before its test next calls.
const takenBackMemoryMs = 30 * 60_000;

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  const late = sleep(longestWaitMs, undefined, { ref: false }).then(() =>
    Promise.reject(new Error('it does not answer')),
  );
  return Promise.race([work, late]);
}

export class DeviceHost {
  readonly #options: HostOptions;
  readonly #tenancies = new Map<string, Tenancy>();
  /** Why a slot is in quarantine, by its id. */
  readonly #problems = new Map<string, string>();
  /** What to tell the test of a lease whose phone has left, by the lease's id. */
  readonly #takenBack = new Map<string, Error>();
  #leaving = false;

  constructor(options: HostOptions) {
    this.#options = options;
  }

  get #slots(): Slot[] {
    return [...this.#options.slots, ...(this.#options.lentSlots?.() ?? [])];
  }

  /** Takes up the lease that the attempt has reserved here. Asking again gives the same one. */
  async acquire(request: AcquireRequest): Promise<{ leaseId: string; variables?: Record<string, string> }> {
    const { ledger, name, accounts } = this.#options;
    const row = await ledger.leaseOf(request.attemptId, name);
    if (!row || row.over) throw new DeviceLost(ended);
    const account = row.account ? await accounts.pools.account(row.project, row.account) : undefined;
    const tenancy = this.#tenancies.get(row.id) ?? new Tenancy(row, this.#open(withSecretsOf(account, request), row));
    this.#tenancies.set(row.id, tenancy);
    await tenancy.opened.catch(async (error: Error) => {
      tenancy.isSuspect = true;
      await this.release(row.id);
      const problem = this.#problems.get(row.deviceId);
      if (problem) throw new DeviceLost(`${row.deviceId} is in quarantine: ${problem}`);
      const mayWorkElsewhere = ['DeviceLost', 'Unavailable'].includes(error.name);
      throw new (mayWorkElsewhere ? DeviceLost : LeaseRefused)(error.message);
    });
    this.renew(row.id);
    return { leaseId: row.id, variables: account && variablesOf(account) };
  }

  async #open(request: AcquireRequest, { project, deviceId }: LeaseRow): Promise<Lease> {
    const { ledger, equipment, tunnels, artifacts, secretsOf, spendCode } = this.#options;
    const slot = this.#slots.find(({ id }) => id === deviceId);
    if (!slot) throw new DeviceLost(`${deviceId} has left the pool`);
    const runTag = request.target?.cookies.qa_run ?? request.target?.mobile?.arguments.qa_run;
    // The empty sender only notes when the attempt began.
    if (runTag) await ledger.tagSenders(['', ...slot.senders], project, runTag);
    const devices = { open: walled(equipment.open.bind(equipment, slot), tunnels, project) };
    const egress = tunnels.of.bind(tunnels, project);
    return openLease(request, {
      devices,
      artifacts: artifacts.of(project),
      secrets: secretsOf(project),
      spendCode,
      egress,
    });
  }

  /** The fence: a host that cannot reach the ledger stops using a device before the ledger gives it away. */
  #hasLapsed({ usedAt, confirmedAt }: Tenancy): boolean {
    return performance.now() - Math.min(usedAt, confirmedAt) > this.#options.leaseMs;
  }

  renew(leaseId: string): Tenancy {
    const tenancy = this.#tenancies.get(leaseId);
    if (!tenancy || tenancy.ending || this.#hasLapsed(tenancy))
      throw this.#takenBack.get(leaseId) ?? new DeviceLost(ended);
    tenancy.usedAt = performance.now();
    return tenancy;
  }

  /** The device is free for others only once it is closed and, if it failed, examined. */
  release(leaseId: string): Promise<void> {
    const tenancy = this.#tenancies.get(leaseId);
    if (!tenancy) return Promise.resolve();
    tenancy.ending ??= (async (): Promise<void> => {
      tenancy.stopCalls(tenancy.takenBack ?? new DeviceLost(ended));
      await inTime(tenancy.opened.then(({ device }) => device.close())).catch(() => {
        tenancy.isSuspect = true;
      });
      if (tenancy.isSuspect) await this.#examine(this.#slots.filter(({ id }) => id === tenancy.row.deviceId));
    })();
    // If the ledger cannot be reached, the tenancy stays here and the next check-in tries again.
    return tenancy.ending.then(async () => {
      if (tenancy.isSuspect) await this.#tellLedger();
      const { ledger, accounts } = this.#options;
      await ledger.end(leaseId);
      this.#tenancies.delete(leaseId);
      const { project, account } = tenancy.row;
      if (account && (await accounts.resetUsed(project, account))) await ledger.serveQueue();
    });
  }

  #giveBackWithheld(): void {
    for (const { id, lent } of this.#options.lentSlots?.() ?? []) {
      const [leaseId, tenancy] = [...this.#tenancies].find(([, { row }]) => row.deviceId === id) ?? [];
      if (!lent?.withheld || !leaseId || !tenancy || tenancy.ending) continue;
      log.info({ device: id, why: lent.withheld }, 'a phone has left in mid-test');
      count('leases.taken_back');
      tenancy.takenBack = lent.goneError();
      this.#takenBack.set(leaseId, tenancy.takenBack);
      setTimeout(() => this.#takenBack.delete(leaseId), takenBackMemoryMs).unref();
      this.release(leaseId).catch((error: unknown) => log.warn({ error }, 'a lease will be ended later'));
    }
  }

  async #examine(slots: Slot[]): Promise<void> {
    for (const slot of slots) {
      const error = await inTime(this.#options.equipment.examine(slot)).catch((thrown: Error) => thrown);
      if (error && !this.#problems.has(slot.id)) log.error({ device: slot.id, error }, 'a device is in quarantine');
      if (error) this.#problems.set(slot.id, error.message || error.name);
      else if (this.#problems.delete(slot.id)) log.info({ device: slot.id }, 'a device is out of quarantine');
    }
  }

  /** Examines idle phones, and whatever is in quarantine. A sound browser is examined only once it has failed. */
  examineIdle(): Promise<void> {
    const busy = new Set([...this.#tenancies.values()].map(({ row }) => row.deviceId));
    return this.#examine(
      this.#slots.filter(({ id, phone, lent }) => !busy.has(id) && (phone || lent || this.#problems.has(id))),
    );
  }

  #tellLedger(inUse: string[] = []): Promise<LeaseRow[]> {
    const { ledger, name, address } = this.#options;
    const examined = this.#slots.map((slot) => ({ ...slot, problem: this.#problems.get(slot.id) ?? '' }));
    return ledger.checkIn({ name, address, leaving: this.#leaving }, examined, inUse);
  }

  #expire(leaseId: string, tenancy: Tenancy): void {
    if (!tenancy.ending) {
      log.warn({ device: tenancy.row.deviceId }, 'a lease ended without being released');
      count('leases.expired');
    }
    this.release(leaseId).catch((error: unknown) => log.warn({ error }, 'a lease will be ended later'));
  }

  /** Extends the leases that are in use and ends the others. Answers how many the ledger has for this host. */
  async checkIn(): Promise<number> {
    this.#giveBackWithheld();
    const [tenancies, askedAt] = [[...this.#tenancies], performance.now()];
    for (const [id, tenancy] of tenancies) if (tenancy.ending || this.#hasLapsed(tenancy)) this.#expire(id, tenancy);
    const rows = await this.#tellLedger(tenancies.map(([id]) => id));
    for (const [id, tenancy] of tenancies) {
      if (rows.some((row) => row.id === id && !row.over)) tenancy.confirmedAt = askedAt;
      else this.#expire(id, tenancy);
    }
    for (const { id, over } of rows) if (over && !this.#tenancies.has(id)) await this.#options.ledger.end(id);
    gauge('devices.total', this.#slots.length);
    gauge('devices.leased', this.#tenancies.size);
    gauge('devices.quarantined', this.#slots.filter(({ id }) => this.#problems.has(id)).length);
    return rows.length;
  }

  /** Takes no more tests, and waits for those that it has. */
  async leave(): Promise<void> {
    this.#leaving = true;
    while ((await this.checkIn().catch(() => this.#tenancies.size)) > 0) await sleep(500);
  }
}
