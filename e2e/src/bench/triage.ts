// Measures how often triage names the planted cause of a failure. See docs/figures.md.
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Triage } from '@qa-agent/analysis/triage';
import { causes } from '@qa-agent/analysis/triage';
import type { DeviceProvider } from '@qa-agent/devices';
import { createWebDevices } from '@qa-agent/devices/web';
import { startScriptedEndpoint } from '@qa-agent/models/scripted-endpoint';
import { summarize } from '@qa-agent/report';
import { runLocally } from '@qa-agent/runner';
import { triageRun } from '@qa-agent/runner/triage';
import pLimit from 'p-limit';
import { startProxy, type Tampering } from '../bugs/bench/proxy.ts';
import { type Case, cases } from '../bugs/triage/cases.ts';
import { erringReply } from '../bugs/triage/erring-model.ts';
import { appFor, flows, stopApps } from './flow-apps.ts';

const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    workers: { type: 'string', default: '3' },
    keep: { type: 'boolean', default: false },
  },
});

type Sorted = Triage['failures'][number] | undefined;

const leastShare = 0.9;
const root = mkdtempSync(join(tmpdir(), 'qa-bench-triage-'));
const browser = createWebDevices({ programs: {} });
const interruption = new AbortController().signal;
const browserSlot = pLimit(Number(options.workers));
const baselines = new Map<string, Promise<string>>();

function copyOf(folder: string): string {
  const copy = mkdtempSync(join(root, 'project-'));
  cpSync(folder, copy, { recursive: true });
  return copy;
}

async function verdictOf(
  folder: string,
  flow: string,
  env: NodeJS.ProcessEnv,
  devices: DeviceProvider,
): Promise<string> {
  const { result } = await runLocally({
    folder,
    paths: [`${flow}.qa.yaml`],
    env,
    devices,
    interruption,
    stream: { write: () => undefined },
  });
  return summarize(result).verdict;
}

/** A project in which the flow has passed once. */
async function learn(flow: string): Promise<string> {
  const [folder, proxy] = [copyOf(flows), await startProxy(await appFor(flow), [])];
  const devices = { open: browser.open, close: async (): Promise<void> => undefined };
  const verdict = await verdictOf(folder, flow, { APP_URL: proxy.url }, devices).finally(proxy.close);
  if (verdict !== 'passed') throw new Error(`${flow} does not pass on the healthy app`);
  return folder;
}

async function projectFor({ flow, steps, edit }: Case): Promise<string> {
  if (!steps && !baselines.has(flow)) baselines.set(flow, learn(flow));
  const folder = copyOf(steps ? flows : ((await baselines.get(flow)) ?? flows));
  const path = join(folder, `${flow}.qa.yaml`);
  const written = readFileSync(path, 'utf8');
  if (steps)
    writeFileSync(
      path,
      written.replace(/^steps:.*/ms, () => `steps:\n${steps.map((step) => `  - ${step}\n`).join('')}`),
    );
  if (edit) writeFileSync(path, written.replace(...edit));
  return folder;
}

/** Drops every connection. It holds its port, so that nothing else can come to answer there. */
async function startDeadServer(): Promise<{ url: string; close(): void }> {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}

/** Makes the failure, and has triage gather its evidence and sort it with no model's help. */
async function failAndSort(one: Case, folder: string): Promise<Sorted> {
  let [device, turn] = [0, 0];
  const isPlanted = (): boolean => one.devices?.includes(device) ?? true;
  const gated = (tampering: Tampering): Tampering =>
    new Proxy(tampering, { get: (own, key) => (isPlanted() ? Reflect.get(own, key) : undefined) });
  const proxy = await startProxy(await appFor(one.flow), (one.tamperings ?? []).map(gated));
  const model = await startScriptedEndpoint((request) => erringReply(request, one.planner ?? (() => ''), () => turn++));
  const env = {
    APP_URL: proxy.url,
    ...((one.planner || one.isDown === 'model') && { QA_AGENT_MODEL: 'erring', OPENAI_BASE_URL: model.url }),
  };
  const devices: DeviceProvider = {
    open(...args): ReturnType<DeviceProvider['open']> {
      [device, turn] = [device + 1, 0];
      return browser.open(...args);
    },
    close: async () => undefined,
  };
  const dead = one.isDown && (await startDeadServer());
  try {
    const given = { ...env, ...(dead && { [one.isDown === 'app' ? 'APP_URL' : 'OPENAI_BASE_URL']: dead.url }) };
    await verdictOf(folder, one.flow, given, devices);
    return (await triageRun({ folder, env: given, devices, interruption })).triage.failures[0];
  } finally {
    proxy.close();
    dead?.close();
    await model.close();
  }
}

async function run(one: Case): Promise<{ one: Case; alone: Sorted; helped: Sorted }> {
  const { folder, alone } = await browserSlot(async () => {
    const project = await projectFor(one);
    return { folder: project, alone: await failAndSort(one, project) };
  });
  // The reruns are kept, so both sortings rest on the same evidence.
  const env = { ...process.env, APP_URL: 'http://127.0.0.1' };
  const helped = process.env.QA_AGENT_MODEL
    ? (await triageRun({ folder, env, interruption, reruns: 0 })).triage.failures[0]
    : undefined;
  const inWords = (sorted: Sorted): string =>
    sorted
      ? `${sorted.cause === one.cause ? 'right' : `WRONG ${sorted.cause}`}, ${sorted.confidence}: ${sorted.why.slice(0, 200)}`
      : 'DID NOT FAIL';
  console.log(
    `${one.cause} | ${one.name} | ${inWords(alone)}${helped?.by === 'model' ? ` | model: ${inWords(helped)}` : ''}${options.keep ? ` | ${folder}` : ''}`,
  );
  return { one, alone, helped };
}

try {
  const outcomes = await Promise.all(
    cases.filter(({ cause, name }) => new RegExp(options.only).test(`${cause} | ${name}`)).map(run),
  );
  const right = (some: typeof outcomes, by: 'alone' | 'helped'): number =>
    some.filter((outcome) => outcome[by]?.cause === outcome.one.cause).length;
  const rowOf = (some: typeof outcomes): object => ({
    cases: some.length,
    'right with no model': right(some, 'alone'),
    ...(process.env.QA_AGENT_MODEL && {
      'right with the model': right(some, 'helped'),
      'put to the model': some.filter(({ helped }) => helped?.by === 'model').length,
    }),
  });
  const groups = [
    ...causes.map((cause) => [cause, outcomes.filter(({ one }) => one.cause === cause)] as const),
    ['all', outcomes] as const,
  ];
  const certain = outcomes.filter(({ alone }) => alone?.confidence === 'certain');
  console.table(
    Object.fromEntries([...groups, ['called certain', certain] as const].map(([name, some]) => [name, rowOf(some)])),
  );
  process.exitCode =
    right(outcomes, process.env.QA_AGENT_MODEL ? 'helped' : 'alone') < leastShare * outcomes.length ? 1 : 0;
} finally {
  await Promise.allSettled([browser.close(), stopApps()]);
  if (!options.keep) rmSync(root, { recursive: true, force: true });
}
