// Three teams on one real stack.
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunView } from '@qa-agent/api';
import { expect, onTestFinished } from 'vitest';
import { type Cluster, startCluster } from '../cluster/cluster.ts';
import { OutsideWorld } from '../cluster/outside-world.ts';
import { Team } from './team.ts';

export interface Fleet {
  cluster: Cluster;
  /** Holds the tracker. */
  world: OutsideWorld;
  /** A small team, one whose app goes down, and one with 600 tests. */
  teams: [Team, Team, Team];
}

export const seed: string = process.env.SOAK_SEED ?? '1';
export const minutes: number = Number(process.env.SOAK_MINUTES ?? 20);
export const patiently = { timeout: 600_000, interval: 1000 };
export const floodEvents = 20_000;

/** Until the test ends. */
export async function startFleet(bulk: number): Promise<Fleet> {
  const world = new OutsideWorld();
  await world.start();
  const cluster = await startCluster({
    inventory: { browsers: [{ slots: 2 }] },
    settings: { bugs: { github: [{ repo: 'acme/shop', token: 'tracker-token', url: `${world.url}/github` }] } },
    env: { QA_AGENT_STALL_SECONDS: '30' },
  });
  const teams: Fleet['teams'] = [new Team('default', cluster), new Team('other', cluster), new Team('large', cluster)];
  onTestFinished(async () => {
    await cluster.stop();
    for (const server of [world, ...teams]) server.stop();
  });
  for (const team of teams) await team.start(team.name === 'large' ? bulk : 0);
  return { cluster, world, teams };
}

/** Calls `act` at the start of each of the round's minutes, or as soon after as the last call has ended. */
export async function eachMinute(act: (minute: number) => Promise<unknown>): Promise<void> {
  const startedAtMs = Date.now();
  for (let minute = 0; minute < minutes; minute++) {
    await act(minute);
    await sleep(Math.max(0, startedAtMs + (minute + 1) * 60_000 - Date.now()));
  }
}

export const runsOf = async (team: Team): Promise<RunView[]> =>
  (await team.send<{ runs: RunView[] }>('GET', 'runs?limit=200')).runs;

/** Stops the schedules, and waits for every run to end by itself. */
export async function drain({ teams }: Fleet): Promise<void> {
  for (const team of teams) await team.schedule(0);
  for (const team of teams)
    await expect.poll(async () => (await runsOf(team)).filter(({ state }) => state !== 'ended'), patiently).toEqual([]);
}
