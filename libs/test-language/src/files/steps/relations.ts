// The exact steps for facts about values and lists.
import { create } from '@bufbuild/protobuf';
import {
  Comparison,
  type Operand,
  OperandSchema,
  Operator,
  type Relation,
  RelationKind,
  RelationSchema,
  type Rows,
  RowsSchema,
  ValueKind,
  ValueType,
} from '@qa-agent/proto';
import { comparisonsByName, factOfRelation } from '@qa-agent/screen';
import * as z from 'zod';
import { list, oneOf, type Section, section, text, words } from '../fields.ts';
import { type StepBody, type StepContext, type StepKind, stepKind } from './step-kind.ts';

const sources = {
  value: ValueKind.CAPTION,
  cell: ValueKind.CELL,
  count: ValueKind.COUNT,
  sum: ValueKind.SUM,
  min: ValueKind.MIN,
  max: ValueKind.MAX,
  column: ValueKind.COLUMN,
};
const operators = new Map(
  Object.entries({ plus: Operator.PLUS, minus: Operator.MINUS, times: Operator.TIMES, over: Operator.OVER }),
);
const types = { text: ValueType.TEXT, number: ValueType.NUMBER, money: ValueType.MONEY, date: ValueType.DATE };
const { present, blank, ...binary } = comparisonsByName;
type Binary = keyof typeof binary;
const binaryNames = Object.keys(binary) as Binary[];
const exact = { exact: true };

/** A mistake in a step, at one of its keys. */
class Refusal extends Error {
  readonly key: string;

  constructor(key: string, cause: string) {
    super(cause);
    this.key = key;
  }
}

function comparisons<Side>(side: z.ZodType<Side>): Record<Binary, z.ZodOptional<z.ZodType<Side>>> & {
  is: z.ZodOptional<z.ZodType<'present' | 'blank'>>;
} {
  const keys = Object.fromEntries(binaryNames.map((name) => [name, side.optional()]));
  return { ...(keys as Record<Binary, z.ZodOptional<z.ZodType<Side>>>), is: oneOf(['present', 'blank']).optional() };
}

// With an id, a format stands once in the JSON Schemas.
const filter = section({ column: words.optional(), ...comparisons(words) }).meta({ id: 'rowFilter' });
const rowKeys = {
  list: words.optional().describe('The heading, name or a header of a table, list or grid of cards.'),
  where: z
    .union([filter, z.array(filter)])
    .optional()
    .describe('Keeps the rows whose column compares so.'),
  empty: words.optional().describe('What the app shows in place of rows.'),
  'stood-before': words.optional().describe('An earlier step before which the list had rows, and so showed its place.'),
};
const valueKeys = {
  value: words.optional().describe('A caption or a field.'),
  cell: words.optional().describe('A column.'),
  count: text.trim().optional().describe('A list.'),
  sum: words.optional(),
  min: words.optional(),
  max: words.optional(),
  column: words.optional().describe('Every cell of a column, for only, in-order and one-of.'),
  in: words.optional(),
  position: text.regex(/^(-?[1-9]\d{0,5}|first|last)$/i, 'must be first, last, or a number from 1').optional(),
  times: words.optional(),
  before: words.optional().describe('An earlier step, or how many steps that acted lie back to it.'),
  ...rowKeys,
};
const picked = section(valueKeys).meta({ id: 'pickedValue' });
const value = z.union([text, picked]).meta({ id: 'value' });
const side = z.union([value, z.array(value)]).meta({ id: 'values' });
const readAs = oneOf(['text', 'number', 'money', 'date']).optional();
const claimKeys = { ...comparisons(side), 'read-as': readAs };

type Written = z.output<typeof value>;

function comparisonIn<Side>(
  step: Partial<Record<Binary, Side>> & { is?: 'present' | 'blank' },
  key: string,
): { comparison: Comparison; name: string; side?: Side } {
  const given = [...binaryNames.filter((name) => step[name] !== undefined), ...(step.is ? (['is'] as const) : [])];
  const [name, second] = given;
  if (!name) throw new Refusal(key, `"${key}" needs one of ${[...binaryNames, 'is'].join(', ')}`);
  if (second) throw new Refusal(key, `"${key}" takes "${name}" or "${second}", not both`);
  if (name === 'is') return { comparison: step.is === 'blank' ? blank : present, name };
  return { comparison: binary[name], name, side: step[name] };
}

function rowsOf({ list, where, empty, 'stood-before': stoodBefore }: Section<typeof rowKeys>, key: string): Rows {
  const filters = [where ?? []].flat().map((one) => {
    const { comparison, side: sought } = comparisonIn(one, key);
    return { column: one.column, comparison, text: sought };
  });
  return create(RowsSchema, { list, where: filters, empty, stoodBefore });
}

function operandOf(written: Written, key: string, plain: ValueKind = ValueKind.LITERAL): Operand {
  if (typeof written === 'string') return create(OperandSchema, { kind: plain, text: written });
  const [source, ...others] = (Object.keys(sources) as (keyof typeof sources)[]).filter((name) => name in written);
  if (!source || others.length > 0) throw new Refusal(key, `a value takes one of ${Object.keys(sources).join(', ')}`);
  if (source === 'column' && !['only', 'in-order', 'one-of'].includes(key))
    throw new Refusal(key, 'a whole "column" is for only, in-order and one-of');
  const allowed = {
    value: ['in'],
    cell: ['in', 'position', ...Object.keys(rowKeys)],
    count: ['where', 'empty', 'stood-before'],
    sum: ['times', ...Object.keys(rowKeys)],
    min: Object.keys(rowKeys),
    max: Object.keys(rowKeys),
    column: Object.keys(rowKeys),
  }[source];
  const stray = Object.keys(written).find((name) => ![source, 'before', ...allowed].includes(name));
  if (stray) throw new Refusal(key, `"${stray}" is not for "${source}"`);
  if (written.in && written.position) throw new Refusal(key, 'a cell takes "in" or "position", not both');
  const position = written.position?.toLowerCase() ?? '0';
  return create(OperandSchema, {
    kind: sources[source],
    text: source === 'count' ? '' : written[source],
    within: written.in,
    position: { first: 1, last: -1 }[position] ?? Number(position),
    times: written.times,
    before: written.before,
    rows: source === 'value' ? undefined : rowsOf({ ...written, list: written.count ?? written.list }, key),
  });
}

/** `[A, plus, B, times, C]`. */
function reckoningOf(terms: Written[], key: string): Operand[] {
  const operatorAt = (at: number): Operator | undefined => {
    const term = terms[at];
    return typeof term === 'string' ? operators.get(term.toLowerCase()) : undefined;
  };
  if (terms.length % 2 === 0 || terms.some((_, at) => at % 2 === 1 && !operatorAt(at)))
    throw new Refusal(key, `"${key}" takes values with plus, minus, times or over between them`);
  return terms.flatMap((term, at) =>
    at % 2 === 0 ? { ...operandOf(term, key), operator: operatorAt(at - 1) ?? 0 } : [],
  );
}

function claimOf(step: Section<typeof claimKeys>, verb: string): Partial<Relation> {
  const { comparison, name, side: written } = comparisonIn(step, verb);
  const terms = [written ?? []].flat();
  if (name !== 'is' && terms.every((term) => term === ''))
    throw new Refusal(name, `"${name}" needs a value; for none, write "is: blank"`);
  const isListed = comparison === Comparison.ONE_OF || name === 'is';
  const right = isListed ? terms.map((term) => operandOf(term, name)) : reckoningOf(terms, name);
  return { comparison, right, type: step['read-as'] && types[step['read-as']] };
}

function checking<Step>(
  build: (step: Step) => Partial<Relation>,
): (step: Step, context: StepContext) => StepBody | undefined {
  return (step, { refuse }) => {
    try {
      const { $typeName: _, ...relation } = build(step);
      return { case: 'check', value: factOfRelation(create(RelationSchema, relation)) };
    } catch (error) {
      if (error instanceof Refusal) return refuse(error.key, error.message);
      throw error;
    }
  };
}

const column = (name = ''): Operand => create(OperandSchema, { kind: ValueKind.CELL, text: name });

function quantified(verb: 'each' | 'some' | 'none', kind: RelationKind): StepKind {
  return stepKind(
    {
      ...({ [verb]: words.describe('A column, or "row".') } as Record<typeof verb, typeof words>),
      ...rowKeys,
      ...claimKeys,
    },
    checking((step) => ({ kind, rows: rowsOf(step, 'where'), left: column(step[verb]), ...claimOf(step, verb) })),
    exact,
  );
}

function naming(verb: 'only' | 'in-order', kind: RelationKind, fewest: number): StepKind {
  const names = list(z.union([words, picked])).refine(
    (all) => all.length >= fewest || all.some((one) => typeof one !== 'string' && one.column),
    `needs ${fewest === 1 ? 'a row' : 'two rows'} or more`,
  );
  return stepKind(
    { ...({ [verb]: names } as Record<typeof verb, typeof names>), column: words.optional(), ...rowKeys },
    checking((step) => ({
      kind,
      rows: rowsOf(step, 'where'),
      left: column(step.column),
      right: step[verb].map((name) => operandOf(name, verb)),
    })),
    exact,
  );
}

export const relationKinds: StepKind[] = [
  stepKind(
    { compare: value, ...claimKeys },
    checking((step) => ({
      kind: RelationKind.COMPARE,
      left: operandOf(step.compare, 'compare', ValueKind.CAPTION),
      ...claimOf(step, 'compare'),
    })),
    exact,
  ),
  quantified('each', RelationKind.EACH),
  quantified('some', RelationKind.SOME),
  quantified('none', RelationKind.NONE),
  stepKind(
    { sorted: words, order: oneOf(['ascending', 'descending']).optional(), 'read-as': readAs, ...rowKeys },
    checking((step) => ({
      kind: step.order === 'descending' ? RelationKind.DESCENDING : RelationKind.ASCENDING,
      rows: rowsOf(step, 'where'),
      left: column(step.sorted),
      type: step['read-as'] && types[step['read-as']],
    })),
    exact,
  ),
  stepKind(
    { distinct: words, ...rowKeys },
    checking((step) => ({ kind: RelationKind.DISTINCT, rows: rowsOf(step, 'where'), left: column(step.distinct) })),
    exact,
  ),
  naming('only', RelationKind.ONLY, 1),
  naming('in-order', RelationKind.IN_ORDER, 2),
];
