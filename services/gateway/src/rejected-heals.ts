import { equals } from '@bufbuild/protobuf';
import { type Memory, type StepMemory, StepMemorySchema } from '@qa-agent/proto';
import { idOf } from '@qa-agent/storage/step-keys';
import { refuse } from './http.ts';

const isSameWay = (a: StepMemory, b: StepMemory): boolean =>
  equals(StepMemorySchema, a, { ...b, healRejected: a.healRejected, earlierInstructions: a.earlierInstructions });

/**
 * Only a decision on the heal takes back its rejection. So a step that has one may not be given another way, and it stays
 * where `incoming` lacks it, or the next run would learn the rejected way afresh.
 */
export function keepingRejections(stored: Memory | undefined, incoming: Memory): Memory {
  const rejected = new Set(stored?.steps.filter(({ healRejected }) => healRejected).map(idOf));
  const standing = stored?.steps.filter((entry) => rejected.has(idOf(entry))) ?? [];
  const other = incoming.steps.find(
    (entry) => rejected.has(idOf(entry)) && !standing.some((own) => isSameWay(own, entry)),
  );
  if (other) {
    const subject = incoming.key?.skill || incoming.key?.test;
    refuse(
      409,
      `a heal of "${other.step}" in ${subject} was rejected, and this memory would change that step. Pull the cluster's memory, or accept the heal in the console`,
    );
  }
  const steps = incoming.steps.map(
    (entry) => standing.find((own) => idOf(own) === idOf(entry) && isSameWay(own, entry)) ?? entry,
  );
  return { ...incoming, steps: [...steps, ...standing.filter((own) => !steps.includes(own))] };
}
