import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { create, fromJson, type JsonValue, toJson } from '@bufbuild/protobuf';
import { type SuiteSettings, SuiteSettingsSchema, TestSelectionSchema } from '@qa-agent/proto';
import { awaitRun, type RunView, type Waiting } from './fleet/wait.ts';
import { GatewayClient, type ServerOptions } from './gateway-client.ts';
import type { Selection } from './prepare-upload.ts';
import { say, show, table } from './print.ts';
import { secondsIn } from './times.ts';

interface SuiteOptions extends ServerOptions {
  suite: string;
}

interface SettingsOptions extends SuiteOptions {
  workers?: number;
  every?: string;
  cron?: string;
  environment?: string[];
  previewOrigin?: string[];
  frozen?: boolean;
  maxTokens?: number;
  maxUsd?: number;
}

const pathOf = ({ suite }: SuiteOptions): string => `/suites/${encodeURIComponent(suite)}`;
const scheduleOf = ({ every, cron }: SettingsOptions): string => (every ? `every ${every}` : (cron ?? 'none'));

function settingsOf(options: SettingsOptions): SuiteSettings {
  const { every, cron, frozen, maxTokens, maxUsd } = options;
  return create(SuiteSettingsSchema, {
    ...{ cron, frozen, maxTokens, maxUsd },
    concurrency: options.workers,
    everySeconds: every === undefined ? 0 : secondsIn(every, '--every'),
    environments: options.environment,
    previewOrigins: options.previewOrigin,
  });
}

export async function pushSuite(options: SettingsOptions & Omit<Selection, 'env'>): Promise<number> {
  const gateway = new GatewayClient(options, process.env);
  const { prepareUpload } = await import('./prepare-upload.ts');
  const { upload, bundle, settings } = await prepareUpload({ ...options, env: process.env });
  const own = settingsOf({ ...options, workers: options.workers ?? settings.workers });
  await gateway.send(pathOf(options), { method: 'PUT', body: { upload, settings: toJson(SuiteSettingsSchema, own) } });
  return say(`Stored the suite ${options.suite}. Tests: ${bundle.tests.length}. Schedule: ${scheduleOf(options)}.`);
}

export async function setSuite(options: SettingsOptions & { paths: string[]; tag?: string[] }): Promise<number> {
  const paths = options.paths.map((path) => posix.normalize(path.replaceAll('\\', '/')).replace(/\/$/, ''));
  const selection = create(TestSelectionSchema, { tags: options.tag, paths: paths.includes('.') ? [] : paths });
  const settings = toJson(SuiteSettingsSchema, { ...settingsOf(options), selection });
  await new GatewayClient(options, process.env).send(pathOf(options), { method: 'PUT', body: { settings } });
  return say(`Stored the suite ${options.suite}, of stored tests. Schedule: ${scheduleOf(options)}.`);
}

export async function listSuites(options: ServerOptions & { json?: boolean }): Promise<number> {
  const reply = await new GatewayClient(options, process.env).json<{ suites: Record<string, JsonValue> }>('/suites');
  const rows = Object.entries(reply.suites).map(([name, json]) => {
    const { selection, cron, everySeconds } = fromJson(SuiteSettingsSchema, json, { ignoreUnknownFields: true });
    const chosen = selection && [...selection.paths, ...selection.tags.map((tag) => `tag ${tag}`)];
    return [
      name,
      chosen ? chosen.join(', ') || 'all stored' : 'its own',
      cron || (everySeconds ? `every ${everySeconds} s` : ''),
    ];
  });
  return show(options, reply, table(['SUITE', 'TESTS', 'SCHEDULE'], rows, 'There is no suite.'));
}

export async function runSuite(options: SuiteOptions & Waiting & { build?: string }): Promise<number> {
  const [gateway, headers] = [new GatewayClient(options, process.env), { 'idempotency-key': randomUUID() }];
  const path = `${pathOf(options)}/runs${options.build ? `?build=${encodeURIComponent(options.build)}` : ''}`;
  return awaitRun(gateway, await gateway.json<RunView>(path, { method: 'POST', headers }), options);
}

export async function removeSuite(options: SuiteOptions): Promise<number> {
  await new GatewayClient(options, process.env).send(pathOf(options), { method: 'DELETE' });
  return say(`Removed the suite ${options.suite}.`);
}
