// A variant's contracts are those of the variants that it starts from, and it stores only the ones that differ.
import { create, equals, toJsonString } from '@bufbuild/protobuf';
import { fitsPattern } from '@qa-agent/bugs/traffic';
import {
  type Contract,
  type StepContract,
  StepContractSchema,
  SurroundingsSchema,
  type Target,
  type TestContracts,
  TestContractsSchema,
} from '@qa-agent/proto';
import { withoutLocale } from '@qa-agent/screen/locale-prefix';
import { hashOf } from '../contracts/place.ts';
import { isSamePlace, type Recalled } from '../contracts/recall.ts';
import { withoutNumbers } from '../verdict/actions.ts';
import type { StepEvidence } from '../verdict/evidence.ts';

export const hashOfContract = (step: StepContract): string => hashOf(toJsonString(StepContractSchema, step));

const localesOf = (target: Target | undefined): string[] =>
  target?.sourceLocale ? [target.sourceLocale, target.locale] : [];

function doesTheSame(usual: Contract, now: Contract | undefined, locales: string[]): boolean {
  const fits = (pattern: string, path = ''): boolean =>
    fitsPattern(withoutLocale(pattern, locales), withoutLocale(path, locales));
  const sent = ({ writes }: Contract): string => JSON.stringify(writes.map((write) => ({ ...write, operation: '' })));
  return (
    now?.instruction === usual.instruction &&
    fits(usual.route, now.route) &&
    now.pageStatus === usual.pageStatus &&
    sent(now) === sent(usual) &&
    usual.writes.every(({ operation }, at) => fits(operation, now.writes[at]?.operation))
  );
}

const doTheSame = (usual: StepContract, now: StepContract, locales: string[]): boolean =>
  usual.after === now.after &&
  usual.actions.length === now.actions.length &&
  usual.actions.every((contract, at) => doesTheSame(contract, now.actions[at], locales));

/** `bases` are the nearest first. `isLocaleOnly` if they say what this very variant does in the test's own language. */
export function inherit(
  own: Recalled,
  bases: TestContracts[],
  target: Target | undefined,
  isLocaleOnly: boolean,
): Recalled {
  const all = bases.flatMap(({ steps }) => steps);
  const inherited = all.filter((step) => all.find((other) => isSamePlace(step, other)) === step);
  if (inherited.length === 0) return own;
  const stored = own.contracts?.steps ?? [];
  const steps = [...stored, ...inherited.filter((step) => !stored.some((other) => isSamePlace(step, other)))];
  const shared = own.contracts?.shared ?? [];
  const translated = steps.filter((step) =>
    inherited.some((base) => isSamePlace(base, step) && doTheSame(base, step, localesOf(target))),
  );
  return {
    isBorrowed: own.isBorrowed,
    contracts: create(TestContractsSchema, { ...(own.contracts ?? bases[0]), steps } as TestContracts),
    inherited,
    untried: steps.filter((step) => !stored.includes(step) && !shared.includes(hashOfContract(step))),
    translated: target?.sourceLocale && isLocaleOnly ? translated : [],
    hidesTexts: Boolean(target?.sourceLocale) && !target?.translations.length,
  };
}

/** Whether a variant's first pass showed nothing that the inherited contract would hold against the next. */
export function agreesWith(
  base: StepContract,
  learned: StepContract,
  { actions }: StepEvidence,
  target: Target | undefined,
): boolean {
  const kept = actions.filter(({ instruction }) => instruction !== undefined);
  const within = (own: string[], known: string[]): boolean =>
    own.every((text) => known.map(withoutNumbers).includes(withoutNumbers(text)));
  const looksTheSame = base.actions.every(({ texts, changed, errors }, at) => {
    const now = learned.actions[at];
    const hasTexts = texts.length === 0 || kept[at]?.record.effect?.usualText;
    return now && hasTexts && (now.changed || !changed) && within(now.errors, errors);
  });
  const readsTheSame = learned.facts.every(({ fact }) =>
    base.facts.some(
      (known) =>
        known.fact?.text === fact?.text &&
        known.fact?.within === fact?.within &&
        (known.varies || within(fact?.matched ?? [], known.fact?.matched ?? [])),
    ),
  );
  const [before, now] = [base, learned].map(({ surroundings }) => create(SurroundingsSchema, surroundings));
  const isSamePage = before !== undefined && now !== undefined && equals(SurroundingsSchema, before, now);
  return (
    doTheSame(base, learned, localesOf(target)) &&
    base.values === learned.values &&
    looksTheSame &&
    readsTheSame &&
    isSamePage
  );
}
