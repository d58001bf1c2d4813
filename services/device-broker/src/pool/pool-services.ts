import { DeviceLost } from '@qa-agent/device';
import type { DeviceBrokerService, DevicePoolService } from '@qa-agent/proto';
import type { CallContext, Service } from '@qa-agent/rpc';
import { leaseMethods } from '../lease-methods.ts';
import { redactingErrors } from '../open-lease.ts';
import type { DeviceHost } from './device-host.ts';
import { wantedBy } from './labels.ts';
import type { Ledger } from './ledger.ts';

type LeaseMethod = (request: { leaseId: string }, context: CallContext) => Promise<unknown>;

/** The same methods as on a laptop, over leases that the pool has granted. */
export function createPooledBroker(host: DeviceHost): Service<typeof DeviceBrokerService> {
  const methods = leaseMethods(async (leaseId, work) => {
    const tenancy = host.renew(leaseId);
    const lease = await tenancy.opened;
    return redactingErrors(lease.redact, () => work(lease)).catch((error: unknown) => {
      tenancy.isSuspect ||= error instanceof DeviceLost && !tenancy.ending;
      throw error;
    });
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
    acquire: async (request) => ({ leaseId: await host.acquire(request) }),
    release: ({ leaseId }) => host.release(leaseId).then(() => ({})),
  };
}

export function createDevicePool(host: DeviceHost, ledger: Ledger): Service<typeof DevicePoolService> {
  return {
    async reserve(request): Promise<{ leaseId?: string }> {
      if (!request.target) throw new Error('a lease needs a target');
      return { leaseId: await ledger.reserve(request, wantedBy(request.target)) };
    },
    async renew({ leaseId }): Promise<object> {
      host.renew(leaseId);
      return {};
    },
    findLease: async ({ leaseId }) => ({ held: await ledger.isHeld(leaseId) }),
    revoke: ({ holder }) => ledger.revoke(holder).then(() => ({})),
    listDevices: () => ledger.list(),
    drain: async ({ name, drained }) => ({ devices: await ledger.drain(name, drained) }),
  };
}
