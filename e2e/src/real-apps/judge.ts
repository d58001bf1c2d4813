// Judges a flow by the app's own store and request log, whoever drove the browser.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Flow } from './flows.ts';
import { changesBetween, type RealApp, type Stored } from './real-app.ts';

// TiddlyWiki's page sends its changes a second or so late, and its server writes them later still.
const longestSaveMs = 15_000;

export interface Judgement {
  /** The app holds what the flow is meant to leave, and nothing else changed. */
  done: boolean;
  changes: Flow['changes'];
}

export async function judge(app: RealApp, flow: Flow, before: Stored): Promise<Judgement> {
  const changes = changesBetween(before, await app.stored());
  const requested = !flow.request || app.requests.some((request) => flow.request?.test(request));
  return { done: requested && isDeepStrictEqual(changes, flow.changes), changes };
}

/** To be called while the page is still open. */
export async function awaitSaving(app: RealApp, flow: Flow, before: Stored): Promise<void> {
  if (app.name !== 'tiddlywiki') return;
  const deadline = Date.now() + longestSaveMs;
  while (Date.now() < deadline && !(await judge(app, flow, before)).done) await sleep(200);
}
