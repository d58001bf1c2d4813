import { create } from '@bufbuild/protobuf';
import {
  type EarlierScreen,
  type Fact,
  FactKind,
  type FactResult,
  type Proof,
  ProofSchema,
  type Screen,
  type ScreenRef,
  ScreenSchema,
} from '@qa-agent/proto';
import { inItsColumn, recallIn, turnedTrue, verifyFact } from '@qa-agent/screen';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';

export interface Examined {
  facts: FactResult[];
  proof: Proof;
  /** What to tell the model, if the facts do not stand. */
  objection: string | undefined;
}

const mostFacts = 30;

/** Verifies a model's facts in the view tree, and notes which have come about since `baselineRef`. */
export async function examine(
  artifacts: ArtifactStore,
  claimed: Fact[],
  screen: Screen,
  baselineRef: ScreenRef | undefined,
  earlier: EarlierScreen[] = [],
): Promise<Examined> {
  const baseline = baselineRef && (await getMessage(artifacts, ScreenSchema, baselineRef.treeKey));
  const recalled = await Promise.all(
    claimed
      .slice(0, mostFacts)
      .map((fact) => recallIn(fact, earlier, (key) => getMessage(artifacts, ScreenSchema, key))),
  );
  const facts = recalled.map((fact) => verifyFact(screen, inItsColumn(screen, fact)).result);
  const isBare = ({ kind, text }: Fact): boolean => kind === FactKind.SHOWS && /^[\p{Sc}\s.,:%-]+$/u.test(text);
  for (const { fact, holds } of facts) if (fact && holds && baseline) fact.fresh = turnedTrue(baseline, screen, fact);
  const proof = create(ProofSchema, { facts: facts.flatMap(({ fact }) => fact ?? []) });

  const unmet = facts.filter(({ holds }) => !holds).map(({ expected, observed }) => `${expected} (${observed})`);
  const isAbsence = ({ kind, value, within }: Fact): boolean =>
    !within && (kind === FactKind.LACKS || (kind === FactKind.HAS_COUNT && value === '0'));
  const objections = [
    claimed.length > mostFacts && `Give at most ${mostFacts} facts.`,
    unmet.length > 0 && `These facts do not hold: ${unmet.join('; ')}`,
    proof.facts.some(isBare) && 'A sign alone is shown on almost any screen, and proves nothing.',
    proof.facts.every(isAbsence) &&
      'A blank page would satisfy these facts. Add one that shows that the right place is on screen.',
  ];
  return { facts, proof, objection: objections.find((objection) => objection !== false) };
}

export function evidenceInWords(facts: FactResult[]): string[] {
  return facts.map(({ expected, fact }) => (fact?.fresh ? `${expected} (new)` : expected));
}
