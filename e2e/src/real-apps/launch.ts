import { startDjango } from './apps/django.ts';
import { startGitea } from './apps/gitea.ts';
import { startNodeRed } from './apps/node-red.ts';
import { startTiddlyWiki } from './apps/tiddlywiki.ts';
import { startTodoMvc } from './apps/todomvc.ts';
import type { RealApp, Server } from './real-app.ts';
import { startRecorder } from './recorder.ts';
import { witnessKey, witnessScript } from './witness.ts';

export type AppName = 'django' | 'tiddlywiki' | 'node-red' | 'gitea' | 'todomvc';
export type Age = 'old' | 'new';

const apps: Record<AppName, { start(version: string): Promise<Server>; old?: string; new: string }> = {
  django: { start: startDjango, old: '2.2.28', new: '5.2.9' },
  tiddlywiki: { start: startTiddlyWiki, old: '5.1.15', new: '5.4.1' },
  'node-red': { start: startNodeRed, old: '1.0.6', new: '4.1.18' },
  gitea: { start: startGitea, new: '1.25' },
  todomvc: { start: startTodoMvc, new: '0.1.1' },
};

export const appNames = Object.keys(apps) as AppName[];

/** The version that the flows are written for. */
export const oldestOf = (name: AppName): Age => (apps[name].old ? 'old' : 'new');

/** Installs the app if need be, and starts it on loopback with its sample data. */
export async function launch(name: AppName, age: Age = 'new', { witness = false } = {}): Promise<RealApp> {
  const version = apps[name][age];
  if (!version) throw new Error(`${name} has no ${age} version`);
  const server = await apps[name].start(version);
  const recorder = await startRecorder(server.port, witness ? witnessScript : undefined);
  const { url, storageUrl, requests } = recorder;
  return {
    name,
    version,
    url,
    storageUrl: witness || name === 'todomvc' ? storageUrl : undefined,
    requests,
    async reset(): Promise<void> {
      await server.reset();
      requests.length = 0;
      recorder.localStorage = {};
    },
    stored: () => server.stored(recorder.localStorage),
    touched: () => JSON.parse(recorder.localStorage[witnessKey] ?? '[]') as string[],
    async stop(): Promise<void> {
      recorder.close();
      await server.stop();
    },
  };
}
