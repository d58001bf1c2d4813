import type { Step, StepMemory } from '@qa-agent/proto';

export type StepKey = Pick<StepMemory, 'step' | 'via' | 'occurrence'>;

export const idOf = ({ step, via, occurrence }: StepKey): string => JSON.stringify([step, via, occurrence]);

/** Gives each step its key, counting those that read the same. */
export class Occurrences {
  readonly #counts = new Map<string, number>();

  keyOf({ text, body }: Step): StepKey {
    const via = body.case === 'goal' ? body.value.via.map((exact) => exact.text) : [];
    const id = idOf({ step: text, via, occurrence: 0 });
    const occurrence = this.#counts.get(id) ?? 0;
    this.#counts.set(id, occurrence + 1);
    return { step: text, via, occurrence };
  }
}
