import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type Api, decode, encode, type Input } from '@qa-agent/api';
import { type SuiteSettings, SuiteSettingsSchema, TestSelectionSchema } from '@qa-agent/proto';
import { connect, prepareUpload, type Selection, type ServerOptions } from '@qa-agent/runner/remote';
import { changesFrom } from './changes.ts';
import { awaitRun, type Waiting } from './fleet/wait.ts';
import { say, show, table } from './print.ts';
import { intervalOf, secondsIn } from './times.ts';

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

/** Answers what has changed. */
async function replaceSuite(gateway: Api, suite: string, body: Input<'PUT suites/{suite}'>['body']): Promise<string[]> {
  const read = async (): Promise<unknown> => new Map(Object.entries((await gateway('GET suites')).suites)).get(suite);
  const before = await read();
  await gateway('PUT suites/{suite}', { suite, body });
  return changesFrom(before, await read());
}

export async function pushSuite(options: SettingsOptions & Omit<Selection, 'env'>): Promise<number> {
  const gateway = connect(options);
  const { upload, bundle, settings } = await prepareUpload({ ...options, env: process.env });
  const own = settingsOf({ ...options, workers: options.workers ?? settings.workers });
  const changes = await replaceSuite(gateway, options.suite, { upload, settings: encode(SuiteSettingsSchema, own) });
  return say(
    `Stored the suite ${options.suite}. Tests: ${bundle.tests.length}. Schedule: ${scheduleOf(options)}.`,
    ...changes,
  );
}

export async function setSuite(options: SettingsOptions & { paths: string[]; tag?: string[] }): Promise<number> {
  const paths = options.paths.map((path) => posix.normalize(path.replaceAll('\\', '/')).replace(/\/$/, ''));
  const selection = create(TestSelectionSchema, { tags: options.tag, paths: paths.includes('.') ? [] : paths });
  const settings = encode(SuiteSettingsSchema, { ...settingsOf(options), selection });
  const changes = await replaceSuite(connect(options), options.suite, { settings });
  return say(`Stored the suite ${options.suite}, of stored tests. Schedule: ${scheduleOf(options)}.`, ...changes);
}

export async function listSuites(options: ServerOptions & { json?: boolean }): Promise<number> {
  const reply = await connect(options)('GET suites');
  const rows = Object.entries(reply.suites).map(([name, json]) => {
    const { selection, cron, everySeconds } = decode(SuiteSettingsSchema, json);
    const chosen = selection && [...selection.paths, ...selection.tags.map((tag) => `tag ${tag}`)];
    return [
      name,
      chosen ? chosen.join(', ') || 'all stored' : 'its own',
      cron || (everySeconds ? `every ${intervalOf(everySeconds)}` : ''),
    ];
  });
  return show(options, reply, table(['SUITE', 'TESTS', 'SCHEDULE'], rows, 'There is no suite.'));
}

export async function runSuite(options: SuiteOptions & Waiting & { build?: string }): Promise<number> {
  const [gateway, headers] = [connect(options), { 'idempotency-key': randomUUID() }];
  return awaitRun(
    gateway,
    await gateway('POST suites/{suite}/runs', { suite: options.suite, query: { build: options.build }, headers }),
    options,
  );
}

export async function removeSuite(options: SuiteOptions): Promise<number> {
  await connect(options)('DELETE suites/{suite}', { suite: options.suite });
  return say(`Removed the suite ${options.suite}.`);
}
