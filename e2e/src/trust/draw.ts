// Draws the cases by seed, from the healthy runs alone.
import { inSeededOrder } from '../bench/seeded-order.ts';
import { idOf } from '../real-apps/flows.ts';
import type { Flow } from './flows.ts';
import { harmlessContent } from './harmless-content.ts';
import { harmlessTraffic } from './harmless-traffic.ts';
import type { HealthyRun } from './healthy-run.ts';
import { chooser, type Kind, type Plan } from './kind.ts';
import { listFaults } from './list-faults.ts';
import { pageFaults } from './page-faults.ts';
import { writeFaults } from './write-faults.ts';

export const faultKinds: Record<string, Kind> = { ...writeFaults, ...listFaults, ...pageFaults };
export const harmlessKinds: Record<string, Kind> = { ...harmlessTraffic, ...harmlessContent };
/** Enough for five of each kind. */
export const fewestCases = 5 * Object.keys(faultKinds).length;

export interface Case extends Plan {
  /** As "write-refused-3/gitea/comment". */
  id: string;
  kind: string;
  isFault: boolean;
  flow: Flow;
}

/** The kinds share the cases evenly, and each kind goes round the flows that can meet it. */
function drawKinds(kinds: Record<string, Kind>, runs: HealthyRun[], seed: string, total: number): Case[] {
  const order = inSeededOrder(Object.keys(kinds), seed, String);
  return Object.entries(kinds).flatMap(([kind, planFor]) => {
    const able = runs.filter((run) => planFor(run, chooser(seed)));
    const turns = inSeededOrder(able, `${seed}/${kind}`, ({ flow }) => idOf(flow));
    const share = Math.ceil((total - order.indexOf(kind)) / order.length);
    return Array.from({ length: share }, (_, place): Case => {
      const run = turns[place % turns.length];
      const plan = run && planFor(run, chooser(`${seed}/${kind}/${place}`));
      if (!plan) throw new Error(`No flow that passed can meet ${kind}`);
      const id = `${kind}-${place + 1}/${idOf(run.flow)}`;
      return { ...plan, id, kind, isFault: kinds === faultKinds, flow: run.flow };
    });
  });
}

/** `count` faults, and as many harmless changes. */
export function drawCases(runs: HealthyRun[], seed: string, count: number): Case[] {
  if (count < fewestCases) throw new Error(`Five cases of each kind need at least ${fewestCases} cases`);
  return [faultKinds, harmlessKinds].flatMap((kinds) => drawKinds(kinds, runs, seed, count));
}
