import { create } from '@bufbuild/protobuf';
import { DeviceLost } from '@qa-agent/devices';
import type { Ledger, Roll } from '@qa-agent/platform/database';
import { DeviceTakenBack } from '@qa-agent/platform/grpc';
import { AccountPoolSchema, type DeviceBrokerService, type DevicePoolService } from '@qa-agent/proto';
import type { CallContext, Service } from '@qa-agent/proto/rpc';
import { leaseMethods, redactingErrors } from '@qa-agent/replay';
import type { AccountBook } from './account-book.ts';
import type { DeviceHost } from './device-host.ts';
import { readHours } from './lenders/hours.ts';
import type { Switchboard } from './lenders/switchboard.ts';
import type { ProjectSecrets } from './project-secrets.ts';
import type { WaitingRoom } from './waiting-room.ts';

type LeaseMethod = (request: { leaseId: string }, context: CallContext) => Promise<unknown>;

/** The same methods as on a laptop, over leases that the pool has granted. */
export function createPooledBroker(host: DeviceHost): Service<typeof DeviceBrokerService> {
  const methods = leaseMethods(async (leaseId, work) => {
    const tenancy = host.renew(leaseId);
    const lease = await tenancy.opened;
    const result = await redactingErrors(lease.redact, () => work(lease)).catch((error: unknown) => {
      tenancy.isSuspect ||= (error instanceof DeviceLost || error instanceof DeviceTakenBack) && !tenancy.ending;
      throw tenancy.takenBack ?? error;
    });
    // What was seen as a phone left says nothing about the app.
    if (tenancy.takenBack) throw tenancy.takenBack;
    return result;
  });
  const outliving = Object.entries(methods as unknown as Record<string, LeaseMethod>).map(
    ([name, method]): [string, LeaseMethod] => [
      name,
      async (request, context) =>
        host
          .renew(request.leaseId)
          .call(JSON.stringify(request), context.signal, (signal) => method(request, { signal })),
    ],
  );
  return {
    ...(Object.fromEntries(outliving) as unknown as typeof methods),
    acquire: (request) => host.acquire(request),
    release: ({ leaseId }) => host.release(leaseId).then(() => ({})),
  };
}

export interface PoolParts {
  host: DeviceHost;
  ledger: Ledger;
  room: WaitingRoom;
  accounts: AccountBook;
  secrets: ProjectSecrets;
  roll: Roll;
  switchboard: Switchboard;
}

const done = (): object => ({});

export function createDevicePool(parts: PoolParts): Service<typeof DevicePoolService> {
  const { host, ledger, room, accounts, secrets, roll, switchboard } = parts;
  // A lender that is connected to another broker is followed there within a second.
  const follow = (): Promise<object> => switchboard.refresh().then(done);
  return {
    reserve: async (request, { signal }) => ({ leaseId: await room.reserve(request, signal) }),
    async renew({ leaseId }): Promise<object> {
      host.renew(leaseId);
      return {};
    },
    findLease: async ({ leaseId }) => ({ held: await ledger.isHeld(leaseId) }),
    revoke: ({ holder }) => ledger.revoke(holder).then(done),
    listDevices: () => ledger.list(),
    drain: ({ name, drained }) => ledger.drain(name, drained),

    putAccounts: ({ project, pool = create(AccountPoolSchema) }) => accounts.put(project, pool).then(done),
    removeAccounts: ({ project, persona }) => accounts.pools.remove(project, persona).then(done),
    listAccounts: ({ project }) => accounts.pools.list(project),

    async putSecret({ project, name, value, copyOf }): Promise<object> {
      await secrets.put(project, name, copyOf ? ((await secrets.of(project)(copyOf)) ?? '') : value);
      return accounts.checkSecrets(project).then(done);
    },
    async removeSecret({ project, name }): Promise<object> {
      await secrets.remove(project, name);
      return accounts.checkSecrets(project).then(done);
    },
    listSecrets: async ({ project }) => ({ secrets: await secrets.list(project) }),

    enrolLender: async ({ lender }) => ({ token: lender && (await roll.enrol(lender)) }),
    revokeLender: ({ name }) => roll.revoke(name).then(follow),
    listLenders: async () => ({ hosts: await roll.list() }),
    findLender: async ({ token }) => ({ lender: await roll.withToken(token) }),
    async setHours({ name, hours, timeZone }): Promise<object> {
      // Throws if they cannot be read.
      readHours(hours, timeZone);
      return roll.setHours(name, hours, timeZone).then(follow);
    },
    takeBack: ({ name, udid, undo }) => (undo ? roll.lendAgain(name, udid) : roll.takeBack(name, udid)).then(follow),
    exchange: (request, { signal }) => switchboard.exchange(request, signal),
  };
}
