import { randomUUID } from 'node:crypto';
import { DeviceLost } from '@qa-agent/devices';
import type { AcquireRequest, DeviceBrokerService } from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import type { Lease } from './lease/lease.ts';
import { type BrokerOptions, openLease, redactingErrors } from './lease/open-lease.ts';
import { leaseMethods } from './lease-methods.ts';

/** Lends a device to whoever asks. A cluster's brokers share a limited pool instead: see pool/. */
export function createDeviceBroker(options: BrokerOptions): Service<typeof DeviceBrokerService> {
  const leases = new Map<string, { lease: Lease; attemptId: string }>();
  const leaseIdsByAttempt = new Map<string, Promise<string>>();

  async function grant(request: AcquireRequest): Promise<string> {
    const leaseId = randomUUID();
    leases.set(leaseId, { lease: await openLease(request, options), attemptId: request.attemptId });
    return leaseId;
  }

  async function withLease<Result>(leaseId: string, work: (lease: Lease) => Promise<Result>): Promise<Result> {
    const lease = leases.get(leaseId)?.lease;
    if (!lease) throw new DeviceLost('the lease on the device has ended');
    return redactingErrors(lease.redact, () => work(lease));
  }

  return {
    async acquire(request): Promise<{ leaseId: string }> {
      const granted = leaseIdsByAttempt.get(request.attemptId) ?? grant(request);
      leaseIdsByAttempt.set(request.attemptId, granted);
      granted.catch(() => leaseIdsByAttempt.delete(request.attemptId));
      return { leaseId: await granted };
    },
    async release({ leaseId }): Promise<object> {
      const held = leases.get(leaseId);
      leases.delete(leaseId);
      leaseIdsByAttempt.delete(held?.attemptId ?? '');
      await held?.lease.device.close();
      return {};
    },
    ...leaseMethods(withLease),
  };
}
