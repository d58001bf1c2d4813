// A flow's run with nothing changed: it learns the memory, and shows which faults the flow can meet.
import { isDeepStrictEqual } from 'node:util';
import type { RealApp } from '../real-apps/real-app.ts';
import { type Changes, copyFlows, type Flow, type Wording, wordingOf } from './flows.ts';
import { askApp, type Exchange } from './proxy.ts';
import { runFlow } from './run-flow.ts';
import { changesSince, readStore } from './store.ts';

export interface Traffic {
  exchanges: Exchange[];
  /** What the app stores besides when it gets the flow's write once more. */
  repeatStores: Changes;
}

export interface HealthyRun extends Traffic, Wording {
  flow: Flow;
}

export const healthyRunOf = (flow: Flow, traffic: Traffic): HealthyRun => ({ flow, ...traffic, ...wordingOf(flow) });

/** Answers with the traffic, or with why the flow cannot be used. Its memory is left in `folder`. */
export async function runHealthy(app: RealApp, flow: Flow, command: string, folder: string): Promise<Traffic | string> {
  copyFlows(folder);
  const { verdict, reason, attempts } = await runFlow(app, flow, { command, folder, tampering: {} });
  const [first] = attempts;
  if (verdict !== 'passed' || !first) return `${verdict}: ${reason}`;
  const { exchanges, changes } = first;
  if (!isDeepStrictEqual(changes, flow.changes)) return `it passed, but stored ${JSON.stringify(changes)}`;
  const write = exchanges.find(({ isWrite }) => isWrite);
  if (!write) return flow.write ? `no request matches ${flow.write}` : { exchanges, repeatStores: {} };
  const stored = await readStore(app);
  await askApp(app.url, write);
  return { exchanges, repeatStores: await changesSince(app, stored) };
}
