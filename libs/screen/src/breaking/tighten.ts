// Mends facts that are too loose in a way that needs no model, and tells when new facts say less than old ones.
import { create } from '@bufbuild/protobuf';
import { Comparison, type Fact, FactKind, RelationKind, RelationSchema, type Screen, ValueKind } from '@qa-agent/proto';
import { display, literal } from '@qa-agent/text/templates';
import { factInWords, factOfRelation, verifyFact } from '../facts.ts';
import { columnOf } from '../lists/cells.ts';
import { listsOn } from '../lists/find-lists.ts';
import { nameOfList } from '../lists/list-names.ts';
import { looksBack } from '../relations/fact-texts.ts';
import { containsWords, sameLabel } from '../text.ts';
import { isFigure } from '../values/figures.ts';

/** A figure in a row with others would still be shown if it moved to the next column, so it is tied to its own. */
export function inItsColumn(screen: Screen, fact: Fact): Fact {
  const text = display(fact.text);
  if (fact.kind !== FactKind.SHOWS || !fact.within || !isFigure(text)) return fact;
  const { witnesses } = verifyFact(screen, fact);
  const cells = listsOn(screen).flatMap((list) => {
    const row = list.rows.find(({ parts }) => parts.some(({ at }) => witnesses.includes(at)));
    if (!row || row.parts.filter((part) => isFigure(part.text)).length < 2) return [];
    return list.headers.flatMap(({ text: header }) => {
      const column = header && columnOf(screen, list, header);
      return typeof column !== 'string' && sameLabel(column(row).text, text) ? { list, header } : [];
    });
  });
  const [cell, ...others] = cells;
  const name = cell && nameOfList(screen, cell.list);
  if (!cell || !name || others.length > 0) return fact;
  const tied = factOfRelation(
    create(RelationSchema, {
      kind: RelationKind.COMPARE,
      left: { kind: ValueKind.CELL, text: literal(cell.header), within: fact.within, rows: { list: literal(name) } },
      comparison: Comparison.EQUALS,
      right: [{ kind: ValueKind.LITERAL, text: fact.text }],
    }),
  );
  return verifyFact(screen, tied).result.holds ? tied : fact;
}

const overAllRows = [RelationKind.EACH, RelationKind.NONE, RelationKind.ONLY];

/** Whether `now` can stand in for `old`, which may have lost its place or its wording. */
function isAsStrong(old: Fact, now: Fact): boolean {
  if (!old.relation || !now.relation) return false;
  const [before, after] = [old.relation, now.relation];
  const isSameKind = before.kind === after.kind || [before, after].every(({ kind }) => overAllRows.includes(kind));
  const isBare = ({ comparison }: typeof before): boolean => comparison === Comparison.PRESENT;
  const isLoosened =
    (isBare(after) && !isBare(before)) ||
    (before.comparison === Comparison.EQUALS && after.kind === before.kind && after.comparison !== Comparison.EQUALS);
  const reads = ({ right }: typeof before): number => right.filter(({ kind }) => kind !== ValueKind.LITERAL).length;
  return isSameKind && !isLoosened && reads(after) >= Math.min(reads(before), 1) && (looksBack(now) || !looksBack(old));
}

/** What the old facts checked and the new ones do not, in words. */
export function weakenings(old: Fact[], now: Fact[]): string[] {
  const hasRelation = now.some(({ relation }) => relation);
  const isLost = (fact: Fact): boolean => {
    if (fact.relation) {
      const isOneText =
        fact.relation.kind === RelationKind.COMPARE &&
        fact.relation.right.every(({ kind }) => kind === ValueKind.LITERAL);
      const [literalText] = fact.relation.right;
      const isShown = now.some(
        ({ text, within }) => within && containsWords(display(text), display(literalText?.text ?? '')),
      );
      return !now.some((other) => isAsStrong(fact, other)) && !(isOneText && isShown);
    }
    if (hasRelation) return false;
    if (fact.kind !== FactKind.SHOWS)
      return (
        fact.kind !== FactKind.AT_ROUTE &&
        now.every(
          ({ kind }) => kind === FactKind.AT_ROUTE || (kind === FactKind.SHOWS && fact.kind === FactKind.HAS_COUNT),
        )
      );
    const same = now.filter(
      ({ kind, text }) => kind === FactKind.SHOWS && sameLabel(display(text), display(fact.text)),
    );
    return fact.within !== '' && same.length > 0 && same.every(({ within }) => !within);
  };
  return old.filter(isLost).map(factInWords);
}
