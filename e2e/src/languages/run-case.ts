// Runs one flow in one locale, and gathers what the app says of it.
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import type { Device, DeviceProvider } from '@qa-agent/devices';
import { type JsonTest, toJsonReport } from '@qa-agent/report';
import { runLocally } from '@qa-agent/runner';
import { stringify } from 'yaml';
import type { Flow } from '../real-apps/flows.ts';
import { changesBetween } from '../real-apps/real-app.ts';
import { handOverStorage } from '../real-apps/run-flow.ts';
import { witnessKey } from '../real-apps/witness.ts';
import type { Traces } from '../real-apps/wrong-actions.ts';
import type { Fault } from './faults.ts';
import type { Stage } from './stage.ts';
import type { Subject } from './subjects.ts';

export const english = 'en-US';

export interface Case {
  flow: Flow;
  locale: string;
  /** From `newProject`. */
  folder: string;
  fault?: Fault;
  /** With none, no model is set. */
  env?: NodeJS.ProcessEnv;
}

export interface Outcome extends Case {
  test: JsonTest;
  runFolder: string;
  /** The app holds what the flow is meant to leave, and nothing else changed. */
  done: boolean;
  /** Of each go at the flow. A suspected bug is replayed. */
  traces: Traces[];
  /** Every page was served in the locale's language. */
  wasInLocale: boolean;
}

export function newProject({ name, flows, locales }: Subject): string {
  const folder = mkdtempSync(join(tmpdir(), `qa-languages-${name}-`));
  for (const flow of flows) {
    const text = readFileSync(fileURLToPath(new URL(`flows/${name}/${flow.name}.qa.yaml`, import.meta.url)), 'utf8');
    writeFileSync(
      join(folder, `${flow.name}.qa.yaml`),
      stringify({ matrix: { locale: [english, ...locales] } }) + text,
    );
  }
  return folder;
}

export function writeSettings(folder: string, translations?: string[], visual = true): void {
  // Each run replaces the address with that of its app.
  const target = { url: 'http://127.0.0.1:8000', locale: english, translations, visual };
  writeFileSync(join(folder, 'qa-agent.yaml'), stringify({ targets: { default: target }, timeout: '10s' }));
}

/** With all that it has learned so far. It stands beside the first, so the same relative paths lead outside it. */
export function copyProject(folder: string): string {
  const copy = mkdtempSync(`${folder}-`);
  cpSync(folder, copy, { recursive: true });
  return copy;
}

export async function runCase(stage: Stage, browser: DeviceProvider, given: Case): Promise<Outcome> {
  const { flow, locale, folder, fault, env = {} } = given;
  const { server, recorder } = stage;
  const goes: { traces: Traces; done: boolean; languages: string[] }[] = [];
  const devices: DeviceProvider = {
    async open(...request: Parameters<DeviceProvider['open']>): Promise<Device> {
      await server.reset();
      const before = await server.stored({});
      stage.visit = { isSignedIn: flow.name !== 'sign-in', fault, requests: [], languages: new Set() };
      recorder.localStorage = {};
      const device = await browser.open(...request);
      const close = device.close.bind(device);
      device.close = async () => {
        await handOverStorage(device, recorder.storageUrl).finally(close);
        const { requests, languages } = stage.visit;
        const changes = changesBetween(before, await server.stored({}));
        const writes = requests.filter((one) => !one.startsWith('GET ')).map((one) => one.replace(/(\?.*| \d+)$/, ''));
        const touched = JSON.parse(recorder.localStorage[witnessKey] ?? '[]') as string[];
        const wasAsked = !flow.request || requests.some((one) => flow.request?.test(one));
        const done = wasAsked && isDeepStrictEqual(changes, flow.changes);
        goes.push({ traces: { changes, writes, touched }, done, languages: [...languages] });
      };
      return device;
    },
    close: async () => undefined,
  };
  const { result, ...paths } = await runLocally({
    ...{ folder, env, devices, url: recorder.url, paths: [`${flow.name}.qa.yaml`], variant: [locale] },
    stream: { write: () => undefined },
    interruption: new AbortController().signal,
  });
  const [test] = toJsonReport(result, paths).tests;
  if (!test) throw new Error(`${flow.name} did not run in ${locale}`);
  const scriptOf = (tag: string): string => {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  };
  const served = goes.flatMap(({ languages }) => languages);
  return {
    ...given,
    test,
    runFolder: paths.runFolder,
    done: goes[0]?.done ?? false,
    traces: goes.map(({ traces }) => traces),
    wasInLocale: served.length > 0 && served.every((tag) => scriptOf(tag) === scriptOf(locale)),
  };
}
