import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { launch } from '../../real-apps/launch.ts';
import type { Suite } from '../suite.ts';
import { drawFlows, longSuiteApps } from './flows.ts';

/** Starts the apps, and writes `count` tests of them. */
export async function startLongSuite(count: number): Promise<Suite> {
  const apps = await Promise.all(longSuiteApps.map((name) => launch(name)));
  const folder = await mkdtemp(join(tmpdir(), 'qa-long-suite-'));
  const targets = Object.fromEntries(apps.map(({ name, url }) => [name, { url }]));
  await writeFile(join(folder, 'qa-agent.yaml'), stringify({ targets }));
  await mkdir(join(folder, 'tests'));
  for (const [at, { name, app, path, moves }] of drawFlows(count).entries()) {
    const test = { name, target: app, url: path, steps: moves.map(({ step }) => step) };
    await writeFile(join(folder, 'tests', `${String(at).padStart(4, '0')}.qa.yaml`), stringify(test));
  }
  const urls = Object.fromEntries(apps.map(({ name, url }) => [name, url]));
  return {
    folder,
    paths: ['tests'],
    env: { LONG_SUITE: JSON.stringify({ count, urls }) },
    async reset(): Promise<void> {
      await Promise.all(apps.map((app) => app.reset()));
    },
    async stop(): Promise<void> {
      await Promise.all(apps.map((app) => app.stop()));
    },
  };
}
