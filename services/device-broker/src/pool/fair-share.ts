import { fits, type Labels, type Wanted } from './labels.ts';

export interface Claimant {
  project: string;
  runId: string;
}

export interface Waiter extends Claimant {
  attemptId: string;
  wanted: Wanted;
}

export interface FreeDevice {
  id: string;
  labels: Labels;
}

/**
 * Gives each next device to the project that holds fewest, then to its run that holds fewest, then to whoever came
 * first. So a suite of hundreds cannot starve a single test. Answers with device ids by attempt.
 */
export function shareOut(queue: Waiter[], free: FreeDevice[], held: Claimant[]): Map<string, string> {
  const grants = new Map<string, string>();
  const holders = [...held];
  let left = free;
  const heldBy = (key: keyof Claimant, waiter: Waiter): number =>
    holders.filter((one) => one[key] === waiter[key]).length;
  for (;;) {
    const [next] = queue
      .filter(({ attemptId, wanted }) => !grants.has(attemptId) && left.some(({ labels }) => fits(labels, wanted)))
      .sort((a, b) => heldBy('project', a) - heldBy('project', b) || heldBy('runId', a) - heldBy('runId', b));
    const device = next && left.find(({ labels }) => fits(labels, next.wanted));
    if (!next || !device) return grants;
    grants.set(next.attemptId, device.id);
    holders.push(next);
    left = left.filter((other) => other !== device);
  }
}
