import { create, toJson } from '@bufbuild/protobuf';
import { SuiteSettingsSchema } from '@qa-agent/proto';
import { BadInput, exitCodes } from '../exit.ts';
import { GatewayClient, type ServerOptions } from './gateway-client.ts';
import { prepareUpload, type Selection } from './prepare-upload.ts';

interface SuiteOptions extends ServerOptions {
  suite: string;
}

interface PushOptions extends SuiteOptions, Omit<Selection, 'env'> {
  workers?: number;
  every?: string;
  cron?: string;
  environment?: string[];
  previewOrigin?: string[];
  frozen?: boolean;
}

const unitSeconds: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };

function secondsIn(interval: string): number {
  const [, amount, unit = ''] = /^([1-9]\d{0,3})([smhd])$/.exec(interval) ?? [];
  if (!amount) throw new BadInput('--every must be an interval such as 30m, 6h or 1d');
  return Number(amount) * (unitSeconds[unit] ?? 1);
}

export async function pushSuite(options: PushOptions): Promise<number> {
  const { suite, every, cron, frozen } = options;
  const gateway = new GatewayClient(options, process.env);
  const { upload, bundle, settings } = await prepareUpload({ ...options, env: process.env });
  const own = create(SuiteSettingsSchema, {
    concurrency: options.workers ?? settings.workers,
    everySeconds: every === undefined ? 0 : secondsIn(every),
    cron,
    frozen,
    environments: options.environment,
    previewOrigins: options.previewOrigin,
  });
  await gateway.send(`/suites/${encodeURIComponent(suite)}`, {
    method: 'PUT',
    body: { upload, settings: toJson(SuiteSettingsSchema, own) },
  });
  const schedule = every ? `every ${every}` : (cron ?? 'none');
  console.log(`Stored the suite ${suite}. Tests: ${bundle.tests.length}. Schedule: ${schedule}.`);
  return exitCodes.ok;
}

export async function removeSuite(options: SuiteOptions): Promise<number> {
  await new GatewayClient(options, process.env).send(`/suites/${encodeURIComponent(options.suite)}`, {
    method: 'DELETE',
  });
  console.log(`Removed the suite ${options.suite}.`);
  return exitCodes.ok;
}
