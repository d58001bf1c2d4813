// The memory of one test or skill during a run. What is learned stays here until the whole test has passed.

import { create, equals } from '@bufbuild/protobuf';
import {
  type Memory,
  type MemoryKey,
  MemorySchema,
  type Phrasebook,
  PhrasebookSchema,
  type Step,
  type StepMemory,
  StepMemorySchema,
  type Test,
  type TestContracts,
  TestContractsSchema,
} from '@qa-agent/proto';
import { coversRow, withContracts } from '@qa-agent/storage/row-contracts';
import { idOf, Occurrences, type StepKey } from '@qa-agent/storage/step-keys';
import { references, type Variables } from '@qa-agent/text/templates';
import type { Activities, Recalled } from './activity-types.ts';
import type { Recalled as RecalledContracts } from './contracts/recall.ts';
import { merged, type Phrasebooks } from './language/phrasebook.ts';
import { inherit } from './variants/inherit.ts';

// A step keeps a path for this many values of a variable that changes how it is done, or for each row of data.
const mostAlternatives = { values: 8, rows: 1000 };
// Rows, and tests that share a name, save to one memory, each in its turn.
const mostSaveTries = 50;

export const healWasRejected = 'A person rejected the healing of this step, so no model was asked';

/** Steps that were learned in a run that did not pass, by skill. They reach memory only through one that does. */
export interface Drafts {
  recall(skill: string): Promise<StepMemory[]>;
  keep(bySkill: Map<string, StepMemory[]>): Promise<void>;
}

function appliesTo({ onlyFor }: StepMemory, variables: Variables): boolean {
  return Object.entries(onlyFor).every(([name, value]) => variables.get(name) === value);
}

const alternativeOf = (entry: StepMemory): string => idOf(entry) + JSON.stringify(Object.entries(entry.onlyFor).sort());

/** The paths that others have added meanwhile for their own values. Undefined if they have changed anything else. */
function addedBeside(own: StepMemory[], before: StepMemory[], now: StepMemory[]): StepMemory[] | undefined {
  const [known, taken] = [
    new Map(before.map((entry) => [alternativeOf(entry), entry])),
    new Set(own.map(alternativeOf)),
  ];
  const added = now.filter((entry) => {
    const old = known.get(alternativeOf(entry));
    return !old || !equals(StepMemorySchema, old, entry);
  });
  const isApart = (entry: StepMemory): boolean =>
    Object.keys(entry.onlyFor).length > 0 && !taken.has(alternativeOf(entry));
  return added.every(isApart) && now.length - added.length === before.length ? added : undefined;
}

/** A test that has moved, or is run from another folder, is known by its steps. */
function contractsIn(
  memory: Memory | undefined,
  file: string,
  script: string,
  row?: string,
): TestContracts | undefined {
  const all = memory?.contracts.filter((one) => coversRow(one, row)) ?? [];
  return all.find((one) => one.file === file) ?? all.find((one) => one.script === script);
}

type Lineage = Partial<Pick<Test, 'variant' | 'startsFrom' | 'localeVariables' | 'variables' | 'target'>>;

export class Notebook {
  readonly #key: MemoryKey;
  readonly #order: string[];
  readonly #activities: Activities;
  readonly #drafts: Drafts | undefined;
  readonly #mostAlternatives: number;
  readonly #test: Lineage;
  #recalled: Recalled | undefined;
  /** The memories of the variants that it starts from, the nearest first. */
  #bases: (Memory | undefined)[] = [];
  #entries: StepMemory[] = [];
  #hasNews = false;
  #contracts: TestContracts | undefined;

  constructor(
    key: MemoryKey,
    steps: Step[],
    activities: Activities,
    drafts?: Drafts,
    hasRows = false,
    test: Lineage = {},
  ) {
    this.#test = test;
    this.#mostAlternatives = mostAlternatives[hasRows ? 'rows' : 'values'];
    const occurrences = new Occurrences();
    this.#key = key;
    this.#order = steps.map((step) => idOf(occurrences.keyOf(step)));
    this.#activities = activities;
    this.#drafts = drafts;
  }

  /** For a test whose steps are not known at its start. */
  addStep(key: StepKey): void {
    this.#order.push(idOf(key));
  }

  /** Those that it inherits, and then its own. */
  async entries(): Promise<StepMemory[]> {
    if (!this.#recalled) {
      this.#recalled = await this.#activities.recall(this.#key);
      for (const variant of this.#test.startsFrom ?? [])
        this.#bases.push((await this.#activities.recall({ ...this.#key, variant })).memory);
      const drafts = this.#unremembered((await this.#drafts?.recall(this.#key.skill)) ?? []);
      this.#entries = [...(this.#recalled.memory?.steps ?? []), ...drafts];
      this.#hasNews ||= drafts.length > 0;
    }
    return [...this.#inherited, ...this.#entries];
  }

  get #inherited(): StepMemory[] {
    return this.#bases.toReversed().flatMap((memory) => memory?.steps ?? []);
  }

  isInherited(entry: StepMemory | undefined): boolean {
    return entry !== undefined && this.#inherited.includes(entry);
  }

  /** A step that is given its labels by the locale's `vars` says for itself what to do there. */
  #usesLocaleVariables({ step, via }: StepKey, variables: Variables): boolean {
    const { target, localeVariables = [], variables: own = [] } = this.#test;
    const values = own.filter(({ name }) => localeVariables.includes(name)).map(({ value }) => value);
    const names = target?.sourceLocale ? references([step, ...via].join('\n')).variables : [];
    return names.some((name) => values.includes(variables.get(name) ?? ''));
  }

  #unremembered(entries: StepMemory[]): StepMemory[] {
    const known = new Set(this.#recalled?.memory?.steps.map(idOf));
    return entries.filter((entry) => !known.has(idOf(entry)) && this.#order.includes(idOf(entry)));
  }

  /** Not what was healed, which a run that does not pass gives no reason to trust. */
  get drafts(): StepMemory[] {
    return this.#unremembered(this.#entries);
  }

  async recall(key: StepKey, variables: Variables): Promise<StepMemory | undefined> {
    const all = await this.entries();
    const usable = this.#usesLocaleVariables(key, variables) ? this.#entries : all;
    return usable.findLast((entry) => idOf(entry) === idOf(key) && appliesTo(entry, variables));
  }

  note(learned: StepMemory, variables: Variables): void {
    const isSameStep = (entry: StepMemory): boolean => idOf(entry) === idOf(learned);
    if (this.#entries.some((entry) => equals(StepMemorySchema, entry, learned))) return;
    const alternatives = this.#entries.filter((entry) => isSameStep(entry) && !appliesTo(entry, variables));
    this.#entries = [
      ...this.#entries.filter((entry) => !isSameStep(entry)),
      ...alternatives.slice(1 - this.#mostAlternatives),
      learned,
    ];
    this.#hasNews = true;
  }

  contractsOf(file: string, script: string, row?: string): RecalledContracts {
    const { memory, revision } = this.#recalled ?? {};
    const own = { contracts: contractsIn(memory, file, script, row), isBorrowed: !revision };
    const bases = this.#bases.map((base) => contractsIn(base, file, script, row));
    const isLocaleOnly = bases[0] !== undefined || !this.#test.variant?.includes(' ');
    return inherit(
      own,
      bases.filter((base) => base !== undefined),
      this.#test.target,
      isLocaleOnly,
    );
  }

  /** What one row has confirmed holds for the others too. */
  phrasebooksOf(file: string, script: string, row?: string): Omit<Phrasebooks, 'variables'> {
    const bookOf = (memory: Memory | undefined): Phrasebook[] =>
      [contractsIn(memory, file, script, row)?.phrasebook ?? []].flat();
    const { memory } = this.#recalled ?? {};
    const wordings = [memory, ...this.#bases].flatMap(
      (one) => one?.contracts.flatMap(({ phrasebook }) => phrasebook?.wordings ?? []) ?? [],
    );
    return {
      own: merged(bookOf(memory)),
      inherited: merged([...this.#bases.flatMap(bookOf), create(PhrasebookSchema, { wordings })]),
    };
  }

  noteContracts(learned: TestContracts): void {
    const { memory, revision } = this.#recalled ?? {};
    const known = contractsIn(memory, learned.file, learned.script, learned.rows[0]);
    const [old, now] = [revision ? known : undefined, learned].map((one) => {
      const { steps, shared, phrasebook } = one ?? {};
      return create(TestContractsSchema, { steps, shared, phrasebook });
    }) as [TestContracts, TestContracts];
    const needless = known?.script === learned.script ? known.needlessFiles : [];
    const needsLess = learned.needlessFiles.length > needless.length;
    if (
      !equals(TestContractsSchema, old, now) ||
      needsLess ||
      learned.longPolls.length > (known?.longPolls.length ?? 0)
    )
      this.#contracts = learned;
  }

  /** Steps that the test no longer has are dropped, and the rest are kept in its order. */
  #learnedSteps(): StepMemory[] {
    const positions = new Map(this.#order.map((id, position) => [id, position]));
    const positionOf = (entry: StepMemory): number => positions.get(idOf(entry)) ?? -1;
    return this.#entries.filter((entry) => positionOf(entry) >= 0).sort((a, b) => positionOf(a) - positionOf(b));
  }

  async save(): Promise<'nothing-new' | 'saved' | 'overtaken'> {
    const own = this.#contracts;
    if (!this.#recalled || !(this.#hasNews || own)) return 'nothing-new';
    for (let tries = 0, { memory, revision } = this.#recalled; tries < mostSaveTries; tries++) {
      const stored = (revision ? memory?.contracts : undefined) ?? [];
      const contracts = own ? withContracts(stored, own) : stored;
      const steps = this.#hasNews ? this.#learnedSteps() : memory?.steps;
      if (await this.#activities.remember(create(MemorySchema, { key: this.#key, steps, contracts }), revision))
        return 'saved';
      const latest = await this.#activities.recall(this.#key);
      // Of two runs that learn the same step at once, the first to finish wins.
      const added = this.#hasNews ? addedBeside(this.#entries, memory?.steps ?? [], latest.memory?.steps ?? []) : [];
      if (!added || latest.revision === revision || !(own || added.length > 0)) break;
      this.#entries = [...added, ...this.#entries];
      ({ memory, revision } = latest);
    }
    return 'overtaken';
  }
}
