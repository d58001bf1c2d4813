// What can be told of a fact without a screen. A workflow runs this too.
import {
  Comparison,
  type Fact,
  FactKind,
  type Operand,
  type Relation,
  RelationKind,
  type Rows,
  ValueKind,
} from '@qa-agent/proto';

type Rewrite = (template: string) => string;

export const operandsOf = (relation: Relation | undefined): Operand[] =>
  relation ? [...(relation.left ? [relation.left] : []), ...relation.right] : [];

export function mapOperands(relation: Relation, change: (operand: Operand) => Operand): Relation {
  return { ...relation, left: relation.left && change(relation.left), right: relation.right.map(change) };
}

const rewriteStep = (step: string, rewrite: Rewrite): string => (/^\d*$/.test(step) ? step : rewrite(step));

function rewriteRows(rows: Rows | undefined, rewrite: Rewrite): Rows | undefined {
  if (!rows) return undefined;
  const where = rows.where.map((one) => ({ ...one, column: rewrite(one.column), text: rewrite(one.text) }));
  const stoodBefore = rewriteStep(rows.stoodBefore, rewrite);
  return { ...rows, list: rewrite(rows.list), empty: rewrite(rows.empty), where, stoodBefore, recalled: undefined };
}

/** Every template in the fact goes through `rewrite`. What was recalled for one run is dropped. */
export function rewriteFact(fact: Fact, rewrite: Rewrite): Fact {
  const relation =
    fact.relation &&
    mapOperands({ ...fact.relation, rows: rewriteRows(fact.relation.rows, rewrite) }, (operand) => ({
      ...operand,
      text: rewrite(operand.text),
      within: rewrite(operand.within),
      times: rewrite(operand.times),
      before: rewriteStep(operand.before, rewrite),
      rows: rewriteRows(operand.rows, rewrite),
      recalled: undefined,
    }));
  const value = fact.kind === FactKind.HAS_STATE ? fact.value : rewrite(fact.value);
  return { ...fact, text: rewrite(fact.text), within: rewrite(fact.within), value, relation };
}

export const comparesBack = ({ relation }: Fact): boolean => operandsOf(relation).some(({ before }) => before !== '');

/** Whether it needs an earlier screen, for a value or for the place of a list. */
export const looksBack = (fact: Fact): boolean =>
  comparesBack(fact) || [fact.relation, ...operandsOf(fact.relation)].some((one) => one?.rows?.stoodBefore);

/** Whether it can be trusted only once the page has loaded, since what is still to come could make it false. */
export const needsWholePage = ({ kind }: Fact): boolean =>
  kind === FactKind.LACKS || kind === FactKind.HAS_COUNT || kind === FactKind.RELATES;

/** The texts that must be on the screen for it to hold. */
export function textsSought({ kind, text, relation }: Fact): string[] {
  if (!relation) return kind === FactKind.SHOWS ? [text] : [];
  const isFound = [Comparison.EQUALS, Comparison.HAS, Comparison.CONTAINS].includes(relation.comparison);
  const namesRows =
    [RelationKind.ONLY, RelationKind.IN_ORDER].includes(relation.kind) ||
    (relation.kind === RelationKind.SOME && isFound);
  return namesRows ? relation.right.flatMap((one) => (one.kind === ValueKind.LITERAL ? one.text : [])) : [];
}

/** Whether it says no more than that something is not there. */
export function isAbsence({ kind, value, relation }: Fact): boolean {
  if (!relation) return kind === FactKind.LACKS || (kind === FactKind.HAS_COUNT && value === '0');
  const { left, comparison, right } = relation;
  const isZero = comparison === Comparison.EQUALS && right.length === 1 && right[0]?.text === '0';
  return relation.kind === RelationKind.NONE || (left?.kind === ValueKind.COUNT && isZero);
}
