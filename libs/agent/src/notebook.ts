// The memory of one test or skill during a run. What is learned stays here until the whole test has passed.
import { create, equals } from '@bufbuild/protobuf';
import { type MemoryKey, MemorySchema, type Step, type StepMemory, StepMemorySchema } from '@qa-agent/proto';
import type { Variables } from '@qa-agent/template';
import type { Activities, Recalled } from './activities.ts';

export type StepKey = Pick<StepMemory, 'step' | 'via' | 'occurrence'>;

// A step keeps a path for this many values of a variable that changes how it is done.
const mostAlternatives = 8;

const idOf = ({ step, via, occurrence }: StepKey): string => JSON.stringify([step, via, occurrence]);

/** Gives each `do` and `expect` step its key, counting those that read the same. */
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

function appliesTo({ onlyFor }: StepMemory, variables: Variables): boolean {
  return Object.entries(onlyFor).every(([name, value]) => variables.get(name) === value);
}

export class Notebook {
  readonly #key: MemoryKey;
  readonly #order: string[];
  readonly #activities: Activities;
  #recalled: Recalled | undefined;
  #entries: StepMemory[] = [];
  #hasNews = false;

  constructor(key: MemoryKey, steps: Step[], activities: Activities) {
    const occurrences = new Occurrences();
    this.#key = key;
    this.#order = steps.map((step) => idOf(occurrences.keyOf(step)));
    this.#activities = activities;
  }

  async entries(): Promise<StepMemory[]> {
    if (!this.#recalled) {
      this.#recalled = await this.#activities.recall(this.#key);
      this.#entries = this.#recalled.memory?.steps ?? [];
    }
    return this.#entries;
  }

  async recall(key: StepKey, variables: Variables): Promise<StepMemory | undefined> {
    return (await this.entries()).findLast((entry) => idOf(entry) === idOf(key) && appliesTo(entry, variables));
  }

  note(learned: StepMemory, variables: Variables): void {
    const isSameStep = (entry: StepMemory): boolean => idOf(entry) === idOf(learned);
    if (this.#entries.some((entry) => equals(StepMemorySchema, entry, learned))) return;
    const alternatives = this.#entries.filter((entry) => isSameStep(entry) && !appliesTo(entry, variables));
    this.#entries = [
      ...this.#entries.filter((entry) => !isSameStep(entry)),
      ...alternatives.slice(1 - mostAlternatives),
      learned,
    ];
    this.#hasNews = true;
  }

  /** Steps that the test no longer has are dropped, and the rest are kept in its order. */
  async save(): Promise<'nothing-new' | 'saved' | 'overtaken'> {
    if (!this.#hasNews || !this.#recalled) return 'nothing-new';
    const positions = new Map(this.#order.map((id, position) => [id, position]));
    const positionOf = (entry: StepMemory): number => positions.get(idOf(entry)) ?? -1;
    const steps = this.#entries.filter((entry) => positionOf(entry) >= 0).sort((a, b) => positionOf(a) - positionOf(b));
    const saved = await this.#activities.remember(
      create(MemorySchema, { key: this.#key, steps }),
      this.#recalled.revision,
    );
    return saved ? 'saved' : 'overtaken';
  }
}
