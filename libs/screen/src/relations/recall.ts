// Reads what a relation says of earlier screens, once, so that it can then be verified on one screen like any fact.
import { create } from '@bufbuild/protobuf';
import {
  type EarlierScreen,
  type Fact,
  type Operand,
  type RecalledValue,
  RecalledValueSchema,
  RelationKind,
  type Screen,
} from '@qa-agent/proto';
import { quote, sameLabel } from '../text.ts';
import { Unclear } from './compare.ts';
import { looksBack, mapOperands, operandsOf } from './fact-texts.ts';
import { Missing, Reader } from './reader.ts';
import { plainRelation } from './verify.ts';

/** The place among `steps`, the latest last, of the one that an operand's `before` names, or -1. */
export function stepMeant(steps: string[], before: string): number {
  if (/^\d+$/.test(before)) return Number(before) > 0 ? Math.max(steps.length - Number(before), -1) : -1;
  return steps.findLastIndex((step) => [step, step.replace(/^[\w-]+: /, '')].some((text) => sameLabel(text, before)));
}

/** `load` is given a tree's key and a fact that reads just what is wanted of it, and may answer why that cannot be read. */
export async function recallIn(
  fact: Fact,
  earlier: EarlierScreen[],
  load: (treeKey: string, asked: Fact) => Promise<Screen | string>,
): Promise<Fact> {
  const [written, plain] = [fact.relation, plainRelation(fact)];
  if (!written || !plain || !looksBack(fact)) return fact;
  const steps = earlier.map(({ step }) => step);
  const failed = (problem: string): RecalledValue => create(RecalledValueSchema, { problem });
  const recall = async (operand: Operand, at: number): Promise<RecalledValue | undefined> => {
    if (!operand.before) return undefined;
    const { step = '', screen: ref } = earlier[stepMeant(steps, operand.before)] ?? {};
    if (!ref) return failed(`no earlier step that acted is ${quote(operand.before)}`);
    const left = { ...(operandsOf(written)[at] as Operand), before: '' };
    const screen = await load(ref.treeKey, {
      ...fact,
      relation: { ...written, kind: RelationKind.COMPARE, left, right: [] },
    });
    if (typeof screen === 'string') return failed(screen);
    try {
      const { text, figure } = new Reader(screen, plain).value({ ...operand, before: '' });
      return create(RecalledValueSchema, { text, number: figure?.amount });
    } catch (error) {
      if (error instanceof Unclear || error instanceof Missing)
        return failed(`before ${quote(step)}, ${error.message}`);
      throw error;
    }
  };
  const values = await Promise.all(operandsOf(plain).map(recall));
  return { ...fact, relation: mapOperands(written, (operand) => ({ ...operand, recalled: values.shift() })) };
}
