// Brings a step's contract from memory into the form in which this run is held to it.
import { create } from '@bufbuild/protobuf';
import { mapContract } from '@qa-agent/bugs/traffic';
import {
  ActionKind,
  type Contract,
  ContractSchema,
  type Fact,
  type PathAction,
  type StepContract,
  type Surroundings,
  type TestContracts,
} from '@qa-agent/proto';
import { bind, display, literal, type Variables } from '@qa-agent/text/templates';
import { mentions } from '../verdict/checks.ts';
import type { Usual } from '../verdict/evidence.ts';
import type { Place } from './place.ts';

export interface Recalled {
  contracts: TestContracts | undefined;
  /** They are another target's. */
  isBorrowed: boolean;
  /** In a variant: the steps' contracts of those that it starts from, and which of them it has yet to pass with. */
  inherited?: StepContract[];
  untried?: StepContract[];
  /** In another locale: those that do what the test does in its own. */
  translated?: StepContract[];
  /** With no catalogue, an inherited text cannot be looked for. */
  hidesTexts?: boolean;
}

export const isSamePlace = (a: Place, b: Place): boolean => a.step === b.step && a.occurrence === b.occurrence;
export const isSameFact = (a: Fact, b: Fact, variables: Variables): boolean =>
  a.kind === b.kind && [a.text, a.within].map((text) => bind(text, variables)).join('\n') === `${b.text}\n${b.within}`;

export function mapSurroundings(surroundings: Surroundings, rewrite: (text: string) => string): Surroundings {
  const { route, headings, busyMarkers, reads } = surroundings;
  return {
    ...surroundings,
    route: rewrite(route),
    headings: headings.map(rewrite),
    busyMarkers: busyMarkers.map(rewrite),
    reads: reads.map(rewrite),
  };
}

/** What a goal's action did when it was learned. Its writes are left out, as their outcomes are each test's own. */
export function hintOf({ effect, action }: PathAction, isTestsOwn: boolean): Usual | undefined {
  if (!effect) return undefined;
  const { changed, route, appeared, errors, writes } = effect;
  const texts = action?.kind === ActionKind.WAIT ? [] : appeared;
  const contract = mapContract(create(ContractSchema, { changed, route, texts, errors }), display);
  const accepted = writes.filter((write) => !errors.some((error) => error.startsWith(`${write} `)));
  return { contract, standing: 'hint', accepted: isTestsOwn ? accepted.map(display) : [] };
}

/** The contract as the broker takes it. */
export const asTemplate = (usual: Usual | undefined): Contract | undefined =>
  usual && mapContract(usual.contract, literal);

/** What one step did when its test last passed. */
export class StepPast {
  readonly #stored: StepContract | undefined;
  readonly #standing: 'own' | 'borrowed';
  readonly #hasOtherValues: boolean;
  readonly #isTranslated: boolean;
  readonly #hidesTexts: boolean;
  readonly #variables: Variables;
  readonly #unclaimed: Contract[];

  constructor({ contracts, isBorrowed, ...variant }: Recalled, place: Place, variables: Variables) {
    this.#stored = contracts?.steps.find((step) => isSamePlace(step, place));
    const isAmong = (steps: StepContract[] = []): boolean => steps.some((step) => step === this.#stored);
    const isMoved = this.#stored?.after !== place.after;
    this.#standing = isBorrowed || isMoved || isAmong(variant.untried) ? 'borrowed' : 'own';
    this.#hasOtherValues = this.#stored?.values !== place.values;
    this.#isTranslated = isAmong(variant.translated) && !isMoved && !this.#hasOtherValues;
    this.#hidesTexts = isAmong(variant.untried) && variant.hidesTexts === true;
    this.#variables = variables;
    this.#unclaimed = [...(this.#stored?.actions ?? [])];
  }

  /** `named` is all that the test has said or entered. A value that it no longer names is nothing to hold the app to. */
  claim(instruction: string, named: string): Usual | undefined {
    const at = this.#unclaimed.findIndex((contract) => contract.instruction === instruction);
    const [stored] = at < 0 ? [] : this.#unclaimed.splice(at, 1);
    if (!stored) return undefined;
    const bound = mapContract(stored, (text) => display(bind(text, this.#variables)));
    const writes = bound.writes.map((write) => ({
      ...write,
      values: write.values
        .filter(({ value }) => mentions(named, value))
        // An app that lowers every email's case left "ada@example.com" alone, and will not leave "Bob@example.com".
        .map((one) => ({ ...one, respelled: one.respelled || this.#hasOtherValues })),
    }));
    const contract = { ...bound, writes, texts: this.#hidesTexts ? [] : bound.texts };
    return {
      contract,
      standing: this.#standing,
      hasOtherValues: this.#hasOtherValues,
      isTranslated: this.#isTranslated,
    };
  }

  get #own(): StepContract | undefined {
    return this.#standing === 'own' ? this.#stored : undefined;
  }

  knows(fact: Fact): boolean {
    return this.#own?.facts.some((one) => one.fact && isSameFact(one.fact, fact, this.#variables)) ?? false;
  }

  /** A bound fact, with the texts that it was found in. */
  withMatches(fact: Fact): Fact {
    const step = this.#isTranslated && !this.#hidesTexts ? this.#stored : this.#own;
    const known = step?.facts.find((one) => one.fact && isSameFact(one.fact, fact, this.#variables));
    // Other data may bring other words, as a greeting by name does.
    const matched = this.#hasOtherValues ? [] : (known?.fact?.matched ?? []);
    return { ...fact, matched: matched.map((text) => bind(text, this.#variables)) };
  }

  get surroundings(): Surroundings | undefined {
    const { surroundings } = this.#own ?? {};
    return surroundings && mapSurroundings(surroundings, (text) => bind(text, this.#variables));
  }
}
