import { randomUUID } from 'node:crypto';
import type { ArtifactStore } from '@qa-agent/artifacts';
import { DeviceLost, type DeviceProvider } from '@qa-agent/device';
import type { AcquireRequest, DeviceBrokerService } from '@qa-agent/proto';
import type { Service } from '@qa-agent/rpc';
import type { SecretResolver } from '@qa-agent/secrets';
import { Lease } from './lease.ts';
import { leaseMethods } from './lease-methods.ts';

export interface BrokerOptions {
  devices: DeviceProvider;
  artifacts: ArtifactStore;
  secrets: SecretResolver;
}

export function createDeviceBroker({
  devices,
  artifacts,
  secrets,
}: BrokerOptions): Service<typeof DeviceBrokerService> {
  const leases = new Map<string, { lease: Lease; attemptId: string }>();
  const leaseIdsByAttempt = new Map<string, Promise<string>>();

  async function grant({ attemptId, target, bundleKey, secretNames, recordVideo }: AcquireRequest): Promise<string> {
    if (!target) throw new Error('a lease needs a target');
    const values = new Map<string, string>();
    for (const name of secretNames) {
      const value = await secrets(name);
      if (value === undefined) throw new Error(`the secret ${name} is not set`);
      values.set(name, value);
    }
    const leaseId = randomUUID();
    const lease = new Lease({
      device: await devices.open(target, { recordVideo }),
      target,
      bundleKey,
      secrets: values,
      artifacts,
    });
    leases.set(leaseId, { lease, attemptId });
    return leaseId;
  }

  /** Errors leave the broker redacted too: one may quote a URL or a page. */
  async function withLease<Result>(leaseId: string, work: (lease: Lease) => Promise<Result>): Promise<Result> {
    const lease = leases.get(leaseId)?.lease;
    if (!lease) throw new DeviceLost('the lease on the device has ended');
    try {
      return await work(lease);
    } catch (error) {
      if (!(error instanceof Error) || lease.redact(error.message) === error.message) throw error;
      throw new (error instanceof DeviceLost ? DeviceLost : Error)(lease.redact(error.message));
    }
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
