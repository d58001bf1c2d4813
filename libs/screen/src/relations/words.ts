// A relation as a person would say it.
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

/** As test files and models write them. */
export const comparisonsByName = {
  equals: Comparison.EQUALS,
  differs: Comparison.DIFFERS,
  above: Comparison.ABOVE,
  below: Comparison.BELOW,
  'at-least': Comparison.AT_LEAST,
  'at-most': Comparison.AT_MOST,
  'one-of': Comparison.ONE_OF,
  has: Comparison.HAS,
  lacks: Comparison.LACKS,
  contains: Comparison.CONTAINS,
  'starts-with': Comparison.STARTS_WITH,
  'ends-with': Comparison.ENDS_WITH,
  present: Comparison.PRESENT,
  blank: Comparison.BLANK,
} as const;

const verbs: Record<Comparison, string> = {
  [Comparison.UNSPECIFIED]: 'compares with',
  [Comparison.EQUALS]: 'equals',
  [Comparison.DIFFERS]: 'differs from',
  [Comparison.ABOVE]: 'is above',
  [Comparison.BELOW]: 'is below',
  [Comparison.AT_LEAST]: 'is at least',
  [Comparison.AT_MOST]: 'is at most',
  [Comparison.HAS]: 'has the words',
  [Comparison.LACKS]: 'lacks the words',
  [Comparison.CONTAINS]: 'contains',
  [Comparison.STARTS_WITH]: 'starts with',
  [Comparison.ENDS_WITH]: 'ends with',
  [Comparison.PRESENT]: 'is present',
  [Comparison.BLANK]: 'is blank',
  [Comparison.ONE_OF]: 'is one of',
};
const dateVerbs: Partial<Record<Comparison, string>> = {
  [Comparison.ABOVE]: 'is later than',
  [Comparison.BELOW]: 'is earlier than',
  [Comparison.AT_LEAST]: 'is no earlier than',
  [Comparison.AT_MOST]: 'is no later than',
};
const signs: Record<Operator, string> = {
  [Operator.UNSPECIFIED]: '+',
  [Operator.PLUS]: '+',
  [Operator.MINUS]: '−',
  [Operator.TIMES]: '×',
  [Operator.OVER]: '÷',
};

const literalInWords = (text: string): string => (/^-?\p{Sc}?[\d.,]+%?$/u.test(text) ? text : `"${text}"`);
const columnInWords = (column: string): string => (column && column !== 'row' ? column : 'the text');
const of = (rows: Rows | undefined): string =>
  ` of ${rows?.list || 'the list'}${rows?.stoodBefore ? ` (where it stood before ${stepInWords(rows.stoodBefore)})` : ''}`;

function stepInWords(before: string): string {
  if (!/^\d+$/.test(before)) return `"${before}"`;
  return before === '1' ? 'the last step that acted' : `the last ${before} steps that acted`;
}

function where(rows: Rows | undefined): string {
  const filters = (rows?.where ?? []).map(({ column, comparison, text }) =>
    `${columnInWords(column)} ${verbs[comparison]} ${text && literalInWords(text)}`.trim(),
  );
  return filters.length > 0 ? ` where ${filters.join(' and ')}` : '';
}

const rowsInWords = (rows: Rows | undefined): string => `rows${of(rows)}${where(rows)}`;

function cellInWords({ text, within, position, rows }: Operand): string {
  if (!within && !position) return columnInWords(text);
  const ends: Record<number, string> = { 1: 'the first row', [-1]: 'the last row' };
  const numbered = `row ${Math.abs(position)}${position < 0 ? ' from the end' : ''}`;
  const row = within ? `the row "${within}"` : (ends[position] ?? numbered);
  return `${columnInWords(text)} in ${row}${rows?.list ? of(rows) : ''}${where(rows)}`;
}

export function operandInWords(operand: Operand): string {
  const { kind, text, within, rows, times, before } = operand;
  const over = `${columnInWords(text)}${times && ` × ${times}`} over the ${rowsInWords(rows)}`;
  const words: Record<ValueKind, string> = {
    [ValueKind.UNSPECIFIED]: 'an unknown value',
    [ValueKind.LITERAL]: literalInWords(text),
    [ValueKind.CAPTION]: `${text.includes('{}') ? `the … in "${text.replace('{}', '…')}"` : text}${within && ` in "${within}"`}`,
    [ValueKind.CELL]: cellInWords(operand),
    [ValueKind.COUNT]: `the number of ${rowsInWords(rows)}`,
    [ValueKind.SUM]: `the sum of ${over}`,
    [ValueKind.MIN]: `the lowest ${over}`,
    [ValueKind.MAX]: `the highest ${over}`,
    [ValueKind.COLUMN]: `every ${text && text !== 'row' ? text : 'row'}${of(rows)}${where(rows)}`,
  };
  return before ? `${words[kind]} as it was before ${stepInWords(before)}` : words[kind];
}

/** `words` stand for the operands, in order. */
export function reckoningInWords(operands: Operand[], words: string[]): string {
  const scales = (at: number): boolean => [Operator.TIMES, Operator.OVER].includes(operands[at]?.operator ?? 0);
  return words.reduce((sum, word, at) => {
    const left = scales(at) && at > 1 && !scales(at - 1) ? `(${sum})` : sum;
    return `${left} ${signs[operands[at]?.operator ?? Operator.PLUS]} ${word}`;
  });
}

/** Its templates are left as they are. */
export function relationInWords({ kind, rows, left, comparison, right, type }: Relation): string {
  const subject = left ? operandInWords(left) : 'the text';
  const terms = right.map(operandInWords);
  const isListed = comparison === Comparison.ONE_OF || terms.length === 0;
  const verb = (type === ValueType.DATE && dateVerbs[comparison]) || verbs[comparison];
  const claim = `${subject} ${verb} ${isListed ? terms.join(', ') : reckoningInWords(right, terms)}`.trim();
  const by = left?.text && left.text !== 'row' ? `, by ${left.text},` : '';
  const column = left?.kind === ValueKind.COLUMN ? columnInWords(left.text) : subject;
  const words: Record<RelationKind, string> = {
    [RelationKind.UNSPECIFIED]: 'an unknown relation holds',
    [RelationKind.COMPARE]: claim,
    [RelationKind.EACH]: `in each row${of(rows)}${where(rows)}, ${claim}`,
    [RelationKind.SOME]: `in some row${of(rows)}${where(rows)}, ${claim}`,
    [RelationKind.NONE]: `there is no row${of(rows)}${where(rows)} in which ${claim}`,
    [RelationKind.ASCENDING]: `${column} is ascending over the ${rowsInWords(rows)}`,
    [RelationKind.DESCENDING]: `${column} is descending over the ${rowsInWords(rows)}`,
    [RelationKind.DISTINCT]: `${column} never repeats over the ${rowsInWords(rows)}`,
    [RelationKind.ONLY]: `the ${rowsInWords(rows)}${by} are ${terms.join(', ')} and no others`,
    [RelationKind.IN_ORDER]: `among the ${rowsInWords(rows)}${by || ','} ${terms.join(' comes before ')}`,
  };
  return words[kind];
}
