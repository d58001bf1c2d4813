// One broker's share of the pool: its slots, their health, and the leases that it holds.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ArtifactStore } from '@qa-agent/artifacts';
import { DeviceLost } from '@qa-agent/device';
import type { AcquireRequest } from '@qa-agent/proto';
import type { SecretResolver } from '@qa-agent/secrets';
import { count, gauge, log } from '@qa-agent/telemetry';
import type { Lease } from '../lease.ts';
import { openLease } from '../open-lease.ts';
import type { Equipment } from './equipment.ts';
import type { Slot } from './inventory.ts';
import type { LeaseRow, Ledger } from './ledger.ts';
import { Tenancy } from './tenancy.ts';

export interface HostOptions {
  name: string;
  /** Where workers reach this very process. */
  address: string;
  slots: Slot[];
  equipment: Equipment;
  ledger: Ledger;
  artifacts: ArtifactStore;
  secretsOf(project: string): SecretResolver;
  /** How long a lease lasts with no call and no renewal. */
  leaseMs: number;
}

/** No device could do better, such as when a secret is not set. */
class LeaseRefused extends Error {
  override name = 'LeaseRefused';
}

const ended = 'the lease on the device has ended';
const longestWaitMs = 90_000;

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
  #leaving = false;

  constructor(options: HostOptions) {
    this.#options = options;
  }

  /** Takes up the lease that the attempt has reserved here. Asking again gives the same one. */
  async acquire(request: AcquireRequest): Promise<string> {
    const { ledger, name, slots } = this.#options;
    const row = await ledger.leaseOf(request.attemptId, name);
    const slot = slots.find(({ id }) => id === row?.deviceId);
    if (!row || row.over || !slot) throw new DeviceLost(ended);
    const tenancy = this.#tenancies.get(row.id) ?? new Tenancy(slot.id, this.#open(request, row, slot));
    this.#tenancies.set(row.id, tenancy);
    await tenancy.opened.catch(async (error: Error) => {
      tenancy.isSuspect = true;
      await this.release(row.id);
      const problem = this.#problems.get(slot.id);
      if (problem) throw new DeviceLost(`${slot.id} is in quarantine: ${problem}`);
      const mayWorkElsewhere = ['DeviceLost', 'Unavailable'].includes(error.name);
      throw new (mayWorkElsewhere ? DeviceLost : LeaseRefused)(error.message);
    });
    this.renew(row.id);
    return row.id;
  }

  async #open(request: AcquireRequest, { project }: LeaseRow, slot: Slot): Promise<Lease> {
    const { ledger, equipment, artifacts, secretsOf } = this.#options;
    const runTag = request.target?.cookies.qa_run ?? request.target?.mobile?.arguments.qa_run;
    // The empty sender only notes when the attempt began.
    if (runTag) await ledger.tagSenders(['', ...slot.senders], project, runTag);
    const devices = { open: equipment.open.bind(equipment, slot) };
    return openLease(request, { devices, artifacts, secrets: secretsOf(project) });
  }

  /** The fence: a host that cannot reach the ledger stops using a device before the ledger gives it away. */
  #hasLapsed({ usedAt, confirmedAt }: Tenancy): boolean {
    return performance.now() - Math.min(usedAt, confirmedAt) > this.#options.leaseMs;
  }

  renew(leaseId: string): Tenancy {
    const tenancy = this.#tenancies.get(leaseId);
    if (!tenancy || tenancy.ending || this.#hasLapsed(tenancy)) throw new DeviceLost(ended);
    tenancy.usedAt = performance.now();
    return tenancy;
  }

  /** The device is free for others only once it is closed and, if it failed, examined. */
  release(leaseId: string): Promise<void> {
    const tenancy = this.#tenancies.get(leaseId);
    if (!tenancy) return Promise.resolve();
    tenancy.ending ??= (async (): Promise<void> => {
      tenancy.stopCalls(new DeviceLost(ended));
      await inTime(tenancy.opened.then(({ device }) => device.close())).catch(() => {
        tenancy.isSuspect = true;
      });
      if (tenancy.isSuspect) await this.#examine(this.#options.slots.filter(({ id }) => id === tenancy.slotId));
    })();
    // If the ledger cannot be reached, the tenancy stays here and the next check-in tries again.
    return tenancy.ending.then(async () => {
      if (tenancy.isSuspect) await this.#tellLedger();
      await this.#options.ledger.end(leaseId);
      this.#tenancies.delete(leaseId);
    });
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
    const busy = new Set([...this.#tenancies.values()].map(({ slotId }) => slotId));
    return this.#examine(
      this.#options.slots.filter(({ id, phone }) => !busy.has(id) && (phone || this.#problems.has(id))),
    );
  }

  #tellLedger(inUse: string[] = []): Promise<LeaseRow[]> {
    const { ledger, name, address, slots } = this.#options;
    const examined = slots.map((slot) => ({ ...slot, problem: this.#problems.get(slot.id) ?? '' }));
    return ledger.checkIn({ name, address, leaving: this.#leaving }, examined, inUse);
  }

  #expire(leaseId: string, tenancy: Tenancy): void {
    if (!tenancy.ending) {
      log.warn({ device: tenancy.slotId }, 'a lease ended without being released');
      count('leases.expired');
    }
    this.release(leaseId).catch((error: unknown) => log.warn({ error }, 'a lease will be ended later'));
  }

  /** Extends the leases that are in use and ends the others. Answers how many the ledger has for this host. */
  async checkIn(): Promise<number> {
    const [tenancies, askedAt] = [[...this.#tenancies], performance.now()];
    for (const [id, tenancy] of tenancies) if (tenancy.ending || this.#hasLapsed(tenancy)) this.#expire(id, tenancy);
    const rows = await this.#tellLedger(tenancies.map(([id]) => id));
    for (const [id, tenancy] of tenancies) {
      if (rows.some((row) => row.id === id && !row.over)) tenancy.confirmedAt = askedAt;
      else this.#expire(id, tenancy);
    }
    for (const { id, over } of rows) if (over && !this.#tenancies.has(id)) await this.#options.ledger.end(id);
    gauge('devices.total', this.#options.slots.length);
    gauge('devices.leased', this.#tenancies.size);
    gauge('devices.quarantined', this.#problems.size);
    return rows.length;
  }

  /** Takes no more tests, and waits for those that it has. */
  async leave(): Promise<void> {
    this.#leaving = true;
    while ((await this.checkIn().catch(() => this.#tenancies.size)) > 0) await sleep(500);
  }
}
