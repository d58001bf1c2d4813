// Mends facts that are too loose in a way that needs no model, and tells when new facts say less than old ones.
import { create } from '@bufbuild/protobuf';
import { Comparison, type Fact, FactKind, RelationKind, RelationSchema, type Screen, ValueKind } from '@qa-agent/proto';
import { display, literal } from '@qa-agent/text/templates';
import { factInWords, factOfRelation, verifyFact } from '../facts.ts';
import { columnOf } from '../lists/cells.ts';
import { listsOn } from '../lists/find-lists.ts';
import { nameOfList } from '../lists/list-names.ts';
import { comparesBack } from '../relations/fact-texts.ts';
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
  const isWider =
    (isBare(after) && !isBare(before)) ||
    (before.comparison === Comparison.EQUALS && after.kind === before.kind && after.comparison !== Comparison.EQUALS);
  const reads = ({ right }: typeof before): number => right.filter(({ kind }) => kind !== ValueKind.LITERAL).length;
  return (
    isSameKind && !isWider && reads(after) >= Math.min(reads(before), 1) && (comparesBack(now) || !comparesBack(old))
  );
}

/** "Due equals 0" may become "0 is shown in INV-2", where a table has turned into cards. */
function isShownInPlace({ relation }: Fact, now: Fact[]): boolean {
  const [wanted, ...more] = relation?.right ?? [];
  if (relation?.kind !== RelationKind.COMPARE || wanted?.kind !== ValueKind.LITERAL || more.length > 0) return false;
  return now.some(
    ({ kind, text, within }) =>
      kind === FactKind.SHOWS && within !== '' && containsWords(display(text), display(wanted.text)),
  );
}

function isLoosened({ kind, text, within }: Fact, now: Fact[]): boolean {
  if (kind === FactKind.HAS_COUNT)
    return now.every((fact) => fact.kind === FactKind.SHOWS || fact.kind === FactKind.AT_ROUTE);
  if (kind !== FactKind.SHOWS) return false;
  const same = now.filter((fact) => fact.kind === FactKind.SHOWS && sameLabel(display(fact.text), display(text)));
  return within !== '' && same.length > 0 && same.every((fact) => !fact.within);
}

/** What the old facts checked and the new ones do not, in words. Each new relation stands in for one old one. */
export function weakenings(old: Fact[], now: Fact[]): string[] {
  const spare = [...now];
  const isLost = (fact: Fact): boolean => {
    if (!fact.relation) return isLoosened(fact, now);
    const same = spare.findIndex(({ text }) => text === fact.text);
    const heir = same >= 0 ? same : spare.findIndex((other) => isAsStrong(fact, other));
    return heir >= 0 ? spare.splice(heir, 1).length === 0 : !isShownInPlace(fact, now);
  };
  return old.filter(isLost).map(factInWords);
}
