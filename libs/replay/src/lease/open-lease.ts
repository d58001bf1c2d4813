import { type Device, DeviceLost, type DeviceProvider, type Egress } from '@qa-agent/devices';
import type { AcquireRequest } from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { readCatalogue } from '@qa-agent/storage/artifacts';
import { createRedactor, type Redactor, type SecretResolver } from '@qa-agent/text/secrets';
import type { SpendCode } from '../data/codes/spent-codes.ts';
import { languageFor } from '../language/language-for.ts';
import { Lease, revealTarget } from './lease.ts';

export interface BrokerOptions {
  devices: Pick<DeviceProvider, 'open'>;
  artifacts: ArtifactStore;
  secrets: SecretResolver;
  spendCode?: SpendCode;
  /** On a cluster, the way out for the lease's own requests. */
  egress?: Egress;
}

/** Errors leave the broker redacted too: one may quote a URL or a page. */
export async function redactingErrors<Result>(redact: Redactor, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Error) || redact(error.message) === error.message) throw error;
    throw new (error instanceof DeviceLost ? DeviceLost : Error)(redact(error.message));
  }
}

export async function openLease(
  request: AcquireRequest,
  { devices, artifacts, secrets, spendCode, egress }: BrokerOptions,
): Promise<Lease> {
  const { target, bundleKey, secretNames, recordVideo } = request;
  if (!target) throw new Error('a lease needs a target');
  const values = new Map<string, string>();
  for (const name of secretNames) {
    const value = await secrets(name);
    if (value === undefined) throw new Error(`the secret ${name} is not set`);
    values.set(name, value);
  }
  const catalogue = await readCatalogue(artifacts, bundleKey, target);
  const revealed = revealTarget(target, values);
  const device = await redactingErrors(createRedactor(values), () => devices.open(revealed, { recordVideo }));
  const openAnother = target.mobile ? undefined : (): Promise<Device> => devices.open(revealed);
  const lease = new Lease({ device, openAnother, target, bundleKey, secrets: values, artifacts, spendCode, egress });
  lease.language = languageFor(lease, request, catalogue);
  await lease.inbox?.begin();
  return lease;
}
