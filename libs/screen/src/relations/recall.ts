// Reads what a relation says of earlier screens, once, so that it can then be verified on one screen like any fact.
import { create } from '@bufbuild/protobuf';
import {
  type EarlierScreen,
  type Fact,
  type Operand,
  OperandSchema,
  RecalledPlaceSchema,
  type RecalledValue,
  RecalledValueSchema,
  type Relation,
  RelationKind,
  type Rows,
  type Screen,
  ValueKind,
} from '@qa-agent/proto';
import { allReadings, dependsOn, Unclear } from '../doubts.ts';
import { placeAround } from '../lists/places.ts';
import { quote, sameLabel } from '../text.ts';
import { looksBack, mapOperands, operandsOf } from './fact-texts.ts';
import { findRows } from './find-rows.ts';
import { Missing, Reader } from './reader.ts';
import { plainRelation } from './verify.ts';

/** The place among `steps`, the latest last, of the one that an operand's `before` names, or -1. */
export function stepMeant(steps: string[], before: string): number {
  if (/^\d+$/.test(before)) return Number(before) > 0 ? Math.max(steps.length - Number(before), -1) : -1;
  return steps.findLastIndex((step) => [step, step.replace(/^[\w-]+: /, '')].some((text) => sameLabel(text, before)));
}

/** It must be the same however the screen is read. */
function valueOn(screen: Screen, relation: Relation, operand: Operand): RecalledValue {
  const [{ result }, ...others] = allReadings((ask) => {
    const values = new Reader(screen, relation, ask).values({ ...operand, before: '' });
    if (operand.kind === ValueKind.COLUMN) return { cells: values.map(({ text }) => text) };
    return { text: values[0]?.text, number: values[0]?.figure?.amount };
  });
  const rival = others.find((other) => JSON.stringify(other.result) !== JSON.stringify(result));
  if (rival) throw new Unclear(dependsOn(rival));
  return create(RecalledValueSchema, result);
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

  async function onScreen<Read>(before: string, left: Operand, read: (screen: Screen) => Read): Promise<Read | string> {
    const { step = '', screen: ref } = earlier[stepMeant(steps, before)] ?? {};
    if (!ref || !written) return `no earlier step that acted is ${quote(before)}`;
    const relation = { ...written, kind: RelationKind.COMPARE, left, right: [] };
    const screen = await load(ref.treeKey, { ...fact, relation });
    try {
      return typeof screen === 'string' ? screen : read(screen);
    } catch (error) {
      if (error instanceof Unclear || error instanceof Missing) return `before ${quote(step)}, ${error.message}`;
      throw error;
    }
  }

  /** `shown` are the same rows, with plain texts. */
  async function withPlace(rows: Rows | undefined, shown: Rows | undefined): Promise<Rows | undefined> {
    if (!rows || !shown?.stoodBefore) return rows;
    // Where a list stands does not depend on how many of its rows are in view.
    const nothing = create(OperandSchema, { kind: ValueKind.LITERAL });
    const place = await onScreen(shown.stoodBefore, nothing, (screen) => {
      const { list } = findRows(screen, { list: shown.list });
      if (list.rows.length === 0 || list.isMenu) throw new Unclear('the list had no rows that would show its place');
      return placeAround(screen, list);
    });
    return { ...rows, recalled: typeof place === 'string' ? create(RecalledPlaceSchema, { problem: place }) : place };
  }

  async function recall(operand: Operand, at: number): Promise<Operand> {
    const shown = operandsOf(plain)[at] as Operand;
    if (!shown.before || !plain) return { ...operand, rows: await withPlace(operand.rows, shown.rows) };
    const unplaced = (rows: Rows | undefined): Rows | undefined => rows && { ...rows, stoodBefore: '' };
    // A count reads the same list as a column does.
    const kind = operand.kind === ValueKind.COLUMN ? ValueKind.COUNT : operand.kind;
    const value = await onScreen(shown.before, { ...operand, kind, before: '' }, (screen) =>
      valueOn(screen, { ...plain, rows: unplaced(plain.rows) }, { ...shown, rows: unplaced(shown.rows) }),
    );
    return {
      ...operand,
      recalled: typeof value === 'string' ? create(RecalledValueSchema, { problem: value }) : value,
    };
  }

  const operands = await Promise.all(operandsOf(written).map(recall));
  const relation = { ...written, rows: await withPlace(written.rows, plain.rows) };
  return { ...fact, relation: mapOperands(relation, (operand) => operands.shift() ?? operand) };
}
