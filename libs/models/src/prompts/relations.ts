// How a model states a fact about values and lists.
import { create } from '@bufbuild/protobuf';
import {
  Comparison,
  type Fact,
  type Operand,
  OperandSchema,
  Operator,
  RelationKind,
  RelationSchema,
  ValueKind,
  ValueType,
} from '@qa-agent/proto';
import { comparisonsByName, factOfRelation, stepMeant } from '@qa-agent/screen';
import { literal } from '@qa-agent/text/templates';
import * as z from 'zod';
import { orEmpty, textOrEmpty as text } from './blanks.ts';

const kinds = {
  compare: RelationKind.COMPARE,
  each: RelationKind.EACH,
  some: RelationKind.SOME,
  none: RelationKind.NONE,
  ascending: RelationKind.ASCENDING,
  descending: RelationKind.DESCENDING,
  distinct: RelationKind.DISTINCT,
  only: RelationKind.ONLY,
  'in-order': RelationKind.IN_ORDER,
};
const sources = {
  literal: ValueKind.LITERAL,
  caption: ValueKind.CAPTION,
  cell: ValueKind.CELL,
  count: ValueKind.COUNT,
  sum: ValueKind.SUM,
  min: ValueKind.MIN,
  max: ValueKind.MAX,
  column: ValueKind.COLUMN,
};
const operators = { '+': Operator.PLUS, '-': Operator.MINUS, '*': Operator.TIMES, '/': Operator.OVER };
const types = { text: ValueType.TEXT, number: ValueType.NUMBER, money: ValueType.MONEY, date: ValueType.DATE };

const keyOf = <Key extends string>(table: Record<Key, unknown>): z.ZodType<Key> => z.enum(Object.keys(table) as [Key]);
const comparison = keyOf(comparisonsByName);

const value = z.object({
  op: orEmpty(keyOf(operators), '+'),
  of: keyOf(sources),
  text,
  list: text,
  in: text,
  position: orEmpty(z.int(), 0),
  where: orEmpty(z.array(z.object({ column: z.string(), is: comparison, text })), []),
  times: text,
  empty: text,
  before: orEmpty(z.int(), 0),
  stood: orEmpty(z.int(), 0),
});

export const relationFormat = z.object({
  kind: keyOf(kinds),
  left: value,
  is: orEmpty(comparison, 'equals'),
  right: orEmpty(z.array(z.union([value, z.string(), z.number()])), []),
  as: keyOf(types).nullable().default(null),
});

export const relationGuide = `A relation is {"kind","left":VALUE,"is","right":[VALUE or a plain literal],"as"}. Use one for any order, sum, count, "each", "only", "none", column or comparison. Unused keys are empty or 0.
VALUE is {"of","text",…}, by "of":
- caption: what the caption or field "text" stands for: beside it, or as in "Total: $30", "3 items left", "Cart (2)" (a bare link is 0). In a longer text mark the value: "of {} results". With no caption: "the heading", "the price", "the date", "the second price", or "the text" for all. "in" narrows to a row or section.
- cell: the column "text" of "list", in the row with the text "in", or at "position" (1 first, -1 last)
- count: the rows of "list". sum, min, max, column (all its cells): of its column "text"; a sum may multiply by the column "times"
- literal: "text" itself
Copy "list" and columns from LISTS. "row" is a row's whole text. With no headers, a caption in each row is a column, as are "second link", "last text", "link to /users/*" and the like. "where":[{"column","is","text"}] keeps some rows. "before":N reads the value on earlier screen N. A list with one row or none may not be in LISTS: name its heading or tab, and give as "empty" any text shown in place of rows, or as "stood" an earlier screen where it had rows.
"kind":
- compare: left "is" right. Several on the right are reckoned in order, by "op": + - * /
- each, some, none: the same, in the rows of left's list. A cell with no row named is that row's
- ascending, descending, distinct: of left's column
- only: the rows are just those that right names, by left's column. in-order: those come in that order
"is": equals, differs, above, below, at-least, at-most, one-of, has / lacks (whole words), contains, starts-with, ends-with, present, blank. "as": text, number, money or date (later is above).
Examples:
{"kind":"compare","left":{"of":"caption","text":"Total"},"right":[{"of":"sum","list":"Cart","text":"Price"},{"op":"+","of":"literal","text":"5"}]}
{"kind":"only","left":{"of":"cell","list":"Cart","text":"Name"},"right":[{"of":"column","text":"Name","before":1},"Mug"]}`;

const template = (given: string | number): string => literal(String(given));

/** A step's text stays true when others are added to the test. A count serves where a later step reads the same. */
function stepBefore(back: number, steps: string[]): string {
  if (!back) return '';
  const step = steps[steps.length - back];
  return step && stepMeant(steps, step) === steps.length - back ? literal(step) : String(back);
}

function toOperand(given: z.infer<typeof value> | string | number, steps: string[], isFirst = true): Operand {
  if (typeof given !== 'object') return create(OperandSchema, { kind: ValueKind.LITERAL, text: template(given) });
  const where = given.where.map((one) => ({
    column: template(one.column),
    comparison: comparisonsByName[one.is],
    text: template(one.text),
  }));
  const isOfRows = given.of !== 'literal' && given.of !== 'caption';
  // A count has no column, so a text can only be its list's name.
  const list = given.list || (given.of === 'count' ? given.text : '');
  const stoodBefore = stepBefore(given.stood, steps);
  return create(OperandSchema, {
    kind: sources[given.of],
    text: given.of === 'count' ? '' : template(given.text),
    within: template(given.in),
    rows: isOfRows ? { list: template(list), where, empty: template(given.empty), stoodBefore } : undefined,
    position: given.position,
    times: template(given.times),
    before: stepBefore(given.before, steps),
    operator: isFirst ? undefined : operators[given.op],
  });
}

/** `steps` are those whose earlier screens were offered, the latest last. */
export function relationToFact(given: z.infer<typeof relationFormat>, steps: string[] = []): Fact {
  const left = toOperand(given.left, steps);
  const isOfRows = given.kind !== 'compare';
  const compares = ['compare', 'each', 'some', 'none'].includes(given.kind);
  const named = compares ? comparisonsByName[given.is] : undefined;
  const reckons = compares && named !== Comparison.ONE_OF;
  const takesRight = compares
    ? named !== Comparison.PRESENT && named !== Comparison.BLANK
    : /only|in-order/.test(given.kind);
  return factOfRelation(
    create(RelationSchema, {
      kind: kinds[given.kind],
      rows: isOfRows ? left.rows : undefined,
      left: isOfRows ? { ...left, rows: undefined } : left,
      comparison: named,
      right: takesRight ? given.right.map((one, at) => toOperand(one, steps, at === 0 || !reckons)) : [],
      type: given.as ? types[given.as] : undefined,
    }),
  );
}
