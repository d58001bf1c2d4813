// A relation as the exact step that checks it.
import {
  Comparison,
  type Operand,
  Operator,
  type Relation,
  RelationKind,
  type Rows,
  ValueKind,
  ValueType,
} from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';

type Written = Record<string, unknown>;

const keyOf = (name = ''): string => name.toLowerCase().replace('_', '-');
const filled = (keys: Written): Written => Object.fromEntries(Object.entries(keys).filter(([, value]) => value));

function compared(comparison: Comparison, side: unknown): Written {
  const key = keyOf(Comparison[comparison]);
  return comparison === Comparison.PRESENT || comparison === Comparison.BLANK ? { is: key } : { [key]: side };
}

function writeRows(rows: Rows | undefined): Written {
  const where = rows?.where.map(({ column, comparison, text }) => filled({ column, ...compared(comparison, text) }));
  return filled({
    list: rows?.list,
    where: where && (where.length > 1 ? where : where[0]),
    empty: rows?.empty,
    'stood-before': rows?.stoodBefore,
  });
}

function writeValue({ kind, text, within, position, times, before, rows }: Operand): Written {
  const { list, ...picked } = writeRows(rows);
  const source = kind === ValueKind.CAPTION ? 'value' : keyOf(ValueKind[kind]);
  const head = kind === ValueKind.COUNT ? { count: list ?? '' } : filled({ [source]: text || 'row', list });
  return { ...head, ...filled({ in: within, position: position && String(position), times, ...picked, before }) };
}

/** What was read on an earlier screen is written out, since the step that it came from may not be in the new test. */
function writeTerm(operand: Operand): unknown {
  const { kind, text, recalled } = operand;
  const shown = (one: string): string => literal(one.replace(/\t/g, ' '));
  if (recalled && !recalled.problem)
    return kind === ValueKind.COLUMN ? recalled.cells.map(shown) : shown(recalled.text);
  return kind === ValueKind.LITERAL ? text : writeValue(operand);
}

export function writeRelation({ kind, rows, left, comparison, right, type }: Relation): Written {
  const readAs = filled({ 'read-as': type && keyOf(ValueType[type]) });
  const column = left?.text || 'row';
  const terms = right.flatMap(writeTerm);
  if (kind === RelationKind.ONLY || kind === RelationKind.IN_ORDER)
    return { [keyOf(RelationKind[kind])]: terms, ...filled({ column: left?.text }), ...writeRows(rows) };
  if (kind === RelationKind.DISTINCT) return { distinct: column, ...writeRows(rows) };
  if (kind === RelationKind.ASCENDING || kind === RelationKind.DESCENDING)
    return { sorted: column, order: keyOf(RelationKind[kind]), ...writeRows(rows), ...readAs };
  const joined = terms.flatMap((term, at) =>
    at > 0 ? [keyOf(Operator[right[at]?.operator || Operator.PLUS]), term] : [term],
  );
  const side = comparison === Comparison.ONE_OF ? terms : joined;
  const claim = { ...compared(comparison, side.length === 1 ? side[0] : side), ...readAs };
  if (kind !== RelationKind.COMPARE) return { [keyOf(RelationKind[kind])]: column, ...writeRows(rows), ...claim };
  const isPlain = left?.kind === ValueKind.CAPTION && !left.within && !left.before;
  return { compare: isPlain ? left.text : left && writeValue(left), ...claim };
}
