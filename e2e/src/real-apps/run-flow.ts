import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Device, DeviceProvider } from '@qa-agent/devices';
import { type JsonAction, type JsonTest, toJsonReport } from '@qa-agent/report';
import { runLocally } from '@qa-agent/runner';
import { type Flow, idOf } from './flows.ts';
import { awaitSaving, type Judgement, judge } from './judge.ts';
import type { RealApp } from './real-app.ts';

const longestHandOverMs = 60_000;

export interface FlowRun extends Judgement {
  test: JsonTest;
  runFolder: string;
}

export interface FlowOptions {
  /** From `copyFlows`. Memory is kept there. */
  folder: string;
  devices: DeviceProvider;
  env?: Record<string, string | undefined>;
  frozen?: boolean;
}

/** A working folder that holds every flow, and no memory. */
export function copyFlows(): string {
  const folder = mkdtempSync(join(tmpdir(), 'qa-flows-'));
  cpSync(fileURLToPath(new URL('flows', import.meta.url)), folder, { recursive: true });
  return folder;
}

/** An app with unsaved changes asks before it lets the page go. */
export async function handOverStorage(device: Device, url: string): Promise<void> {
  await device.act({ kind: 'open', url });
  for (const deadline = Date.now() + longestHandOverMs; Date.now() < deadline; await sleep(20)) {
    const screen = await device.observe();
    if (screen.nativeDialog) await device.act({ kind: 'dialog', accept: true, answer: '' });
    else if (screen.loading) continue;
    else if (screen.url === url) return;
    else await device.act({ kind: 'open', url });
  }
}

/** Runs a flow in this process, on an app in its fresh state. */
export async function runFlow(app: RealApp, flow: Flow, options: FlowOptions): Promise<FlowRun> {
  await app.reset();
  const before = await app.stored();
  const devices: DeviceProvider = {
    async open(...request: Parameters<DeviceProvider['open']>): Promise<Device> {
      const device = await options.devices.open(...request);
      const close = device.close.bind(device);
      device.close = async () => {
        try {
          await awaitSaving(app, flow, before);
          if (app.storageUrl) await handOverStorage(device, app.storageUrl);
        } finally {
          await close();
        }
      };
      return device;
    },
    close: async () => undefined,
  };
  const { result, ...paths } = await runLocally({
    env: {},
    ...options,
    devices,
    paths: [`${idOf(flow)}.qa.yaml`],
    url: app.url,
    stream: { write: () => undefined },
    interruption: new AbortController().signal,
  });
  const [test] = toJsonReport(result, paths).tests;
  if (!test) throw new Error(`${idOf(flow)} did not run`);
  return { test, runFolder: paths.runFolder, ...(await judge(app, flow, before)) };
}

export const passed = ({ test, done }: FlowRun): boolean => test.verdict === 'passed' && done;

export function runInWords({ test, done, changes }: FlowRun): string {
  const store = done ? 'the store agrees' : `the store does not show it done: ${JSON.stringify(changes)}`;
  return [test.verdict, test.reason, store].filter(Boolean).join('; ');
}

/** The actions that a flow asks for, which leaves out opening its first page. */
export function actionsOf({ test }: FlowRun): JsonAction[] {
  return test.steps.filter(({ text }) => text.startsWith('do')).flatMap(({ actions }) => actions);
}
