// Reads the values and rows that a relation names, and keeps track of where it looked.
import {
  Comparison,
  type Operand,
  type Relation,
  RelationKind,
  type Rows,
  type Screen,
  ValueKind,
  ValueType,
} from '@qa-agent/proto';
import { type Ask, Unclear } from '../doubts.ts';
import { type Column, columnOf, rowInWords, rowsCalled } from '../lists/cells.ts';
import type { Header, List, Row } from '../lists/list.ts';
import { readList, type Spoken } from '../lists/read-list.ts';
import { quote } from '../text.ts';
import { type Figure, isFigure } from '../values/figures.ts';
import { askStyle, type Style } from '../values/style.ts';
import { isBlank, isNumeric, type Value } from '../values/typed.ts';
import { counted, reckon } from './arithmetic.ts';
import {
  compares,
  figureOf,
  isAboutText,
  orderOf,
  requireNoMore,
  requireNoPart,
  requireOneUnit,
  requireOneWord,
  typeAmong,
} from './compare.ts';
import { operandsOf } from './fact-texts.ts';
import { findRows } from './find-rows.ts';
import { readCaption } from './read-caption.ts';

/** Thrown where the place is there, and plainly lacks what a relation needs. */
export class Missing extends Error {}

export interface Picked {
  list: List;
  /** Those that pass the filters. */
  rows: Row[];
}

export interface InRow {
  list: List;
  row: Row;
}

export const isNegative = (comparison: Comparison): boolean =>
  comparison === Comparison.DIFFERS || comparison === Comparison.LACKS;

/** The type that the relation states, or that its arithmetic and its literals imply. */
function typeOf(relation: Relation): ValueType {
  const { type, comparison, right } = relation;
  if (type || isAboutText(comparison)) return type;
  const isReckoned = right.length > 1 && comparison !== Comparison.ONE_OF && comparison !== Comparison.UNSPECIFIED;
  const isCounted = operandsOf(relation).some(({ kind }) => kind === ValueKind.COUNT || kind === ValueKind.SUM);
  const isCaptioned = relation.left?.kind === ValueKind.CAPTION;
  const namesFigure = isCaptioned && right.some(({ kind, text }) => kind === ValueKind.LITERAL && isFigure(text));
  return isReckoned || isCounted || namesFigure ? ValueType.NUMBER : type;
}

function spokenIn(relation: Relation): Omit<Spoken, 'name' | 'empty'> {
  const operands = operandsOf(relation);
  const textsOf = (...kinds: ValueKind[]): string[] =>
    operands.flatMap(({ kind, text }) => (kinds.includes(kind) ? text : []));
  const filters = [relation, ...operands].flatMap(({ rows }) => rows?.where ?? []);
  const ofColumns = textsOf(ValueKind.CELL, ValueKind.SUM, ValueKind.MIN, ValueKind.MAX, ValueKind.COLUMN);
  const sought = textsOf(ValueKind.LITERAL).filter((text) => !isFigure(text));
  return {
    columns: [...ofColumns, ...filters.map(({ column }) => column)],
    captions: textsOf(ValueKind.CAPTION),
    rows: [
      ...sought,
      ...operands.flatMap(({ kind, within, recalled }) => recalled?.cells ?? (kind === ValueKind.CELL ? within : [])),
    ].filter(Boolean),
  };
}

/** It makes one reading of the screen, and asks wherever there could be another. */
export class Reader {
  readonly type: ValueType;
  readonly style: Style;
  /** The elements whose values were read. */
  readonly witnesses = new Set<number>();
  /** The lists of which every row counts. */
  readonly lists = new Set<List>();
  /** Texts that were sought among rows, and that no row has. */
  readonly lostTexts = new Set<string>();
  readonly #screen: Screen;
  readonly #relation: Relation;
  readonly #ask: Ask;
  readonly #named = new Map<string, List>();
  readonly #columns = new Map<string, Column>();
  readonly #values = new Map<Operand, Value>();
  readonly #wholeColumns = new Map<Operand, Value[]>();

  /** The relation's texts are plain, and no templates. */
  constructor(screen: Screen, relation: Relation, ask: Ask) {
    this.#ask = ask;
    this.#screen = screen;
    this.#relation = relation;
    this.type = typeOf(relation);
    this.style = askStyle(screen, ask, [RelationKind.ASCENDING, RelationKind.DESCENDING].includes(relation.kind));
  }

  #list(terms: Partial<Rows>): List {
    const { list: name = '', empty = '', stoodBefore } = terms;
    const key = JSON.stringify([name, empty, stoodBefore || '']);
    const known = this.#named.get(key);
    if (known) return known;
    const { list: found, note } = findRows(this.#screen, terms);
    if (note !== undefined) this.witnesses.add(note);
    const spoken = spokenIn(this.#relation);
    const rows = [...spoken.rows, ...(terms.recalled?.rows ?? [])];
    const list = readList(this.#screen, found, { ...spoken, rows, name, empty }, this.#ask);
    this.#named.set(key, list);
    return list;
  }

  cell({ list, row }: InRow, name: string, type = this.type): Value {
    const key = `${list.start} ${list.rows.length} ${type} ${name}`;
    const column = this.#columns.get(key) ?? columnOf(this.#screen, list, name, type);
    if (typeof column === 'string') throw new Unclear(column);
    this.#columns.set(key, column);
    const value = column(row);
    if (value.problem) throw new Unclear(value.problem);
    for (const at of value.at) this.witnesses.add(at);
    return value;
  }

  /** Even a list with no rows must have the columns that are asked of it. */
  require(list: List, name: string): void {
    const column = list.rows.length === 0 && columnOf(this.#screen, list, name);
    if (typeof column === 'string') throw new Unclear(column);
  }

  /** Before a text is taken to be absent from these rows. A column in which nothing is read may speak in colours. */
  requireAbsent(list: List, rows: Row[], name: string, text: string, comparison: Comparison): void {
    const cellOf = (row: Row): Value => this.cell({ list, row }, name, ValueType.UNSPECIFIED);
    if (rows.length > 0 && rows.every((row) => !cellOf(row).text) && list.rows.every((row) => !cellOf(row).text))
      throw new Unclear(`nothing can be read under ${quote(name)} in any row`);
    for (const cell of rows.map(cellOf)) {
      requireNoPart(cell, text, comparison);
      requireNoMore(cell, text, comparison);
    }
  }

  rows(own: Rows | undefined): Picked {
    const outer = this.#relation.rows;
    const terms = own?.list ? own : { ...outer, ...(own?.stoodBefore && own), empty: own?.empty || outer?.empty };
    const list = this.#list(terms);
    this.lists.add(list);
    const rows = (own?.where ?? []).reduce((left, { column, comparison, text }) => {
      this.require(list, column);
      const type = ValueType.UNSPECIFIED;
      const passes = (row: Row): boolean =>
        compares(
          this.cell({ list, row }, column, type),
          { text, at: [], isLiteral: true },
          { comparison, type, style: this.style },
        );
      if (text && !list.rows.some(passes)) this.lostTexts.add(text);
      const lacking = left.filter((row) => passes(row) === isNegative(comparison));
      if (text) this.requireAbsent(list, lacking, column, text, comparison);
      return left.filter(passes);
    }, list.rows);
    return { list, rows };
  }

  #caption(operand: Operand): Value {
    const value = readCaption(this.#screen, operand, this.type);
    for (const at of value.at) this.witnesses.add(at);
    return value;
  }

  /** The one row that the text means. */
  row(rows: Row[], words: string): Row {
    const [row, ...others] = rowsCalled(rows, words);
    if (others.length > 0) throw new Unclear(`${others.length + 1} rows have ${quote(words)}`);
    if (row) return row;
    this.lostTexts.add(words);
    throw new Missing(`no row has ${quote(words)}; ${rowsInWords(rows)}`);
  }

  #pickedCell({ text, within, position, rows: terms }: Operand): Value {
    const known = new Set(this.lists);
    const { list, rows } = this.rows(terms);
    if (within && !known.has(list)) this.lists.delete(list);
    if (!within && !position && rows.length > 1)
      throw new Unclear(`${rows.length} rows fit; name one, or its position`);
    const row = within ? this.row(rows, within) : rows.at(position > 0 ? position - 1 : position);
    if (!row) throw new Missing(rowsInWords(rows));
    return this.cell({ list, row }, text);
  }

  /** A value that is missing where a number belongs is a fault, and no rewording. */
  #figure(value: Value, name: string): Figure {
    if (isBlank(value.text)) throw new Missing(`${name} is ${value.text ? quote(value.text) : 'empty'}`);
    return figureOf(value, isNumeric(this.type) ? this.type : ValueType.NUMBER, this.style);
  }

  /** An empty cell may have lost its amount, or have none. Under Debit it has none, where Credit has one. */
  #withAmounts({ list, rows }: Picked, name: string): Row[] {
    const isEmpty = (row: Row): boolean => /^[\s\p{Pd}]*$/u.test(this.cell({ list, row }, name).text);
    if (!rows.some(isEmpty) || list.rows.every(isEmpty)) return rows;
    const isCounterpart = ({ text }: Header): boolean => {
      const column = columnOf(this.#screen, list, text);
      return typeof column !== 'string' && list.rows.every((row) => isFigure(column(row).text) === isEmpty(row));
    };
    const question = `an empty ${quote(name)} is a lost amount, or nothing to add`;
    return list.headers.some(isCounterpart) || this.#ask({ question }) ? rows.filter((row) => !isEmpty(row)) : rows;
  }

  #aggregate({ kind, text, times, rows: terms }: Operand): Value {
    const picked = this.rows(terms);
    const { list } = picked;
    if (kind === ValueKind.COUNT) return counted(picked.rows.length, []);
    this.require(list, text);
    const rows = kind === ValueKind.SUM ? this.#withAmounts(picked, text) : picked.rows;
    if (kind === ValueKind.SUM) {
      const figureAt = (row: Row, name: string, type: ValueType): Figure =>
        this.#figure(this.cell({ list, row }, name, type), `${name} of ${rowInWords(row)}`);
      const figures = rows.map((row) => figureAt(row, text, this.type));
      const factors = rows.map((row) => (times ? figureAt(row, times, ValueType.NUMBER).amount : 1));
      requireOneUnit(figures);
      const cells = rows.map((row) => this.cell({ list, row }, text));
      requireOneWord(cells, this.type, this.style);
      // A cell that spans several rows is added once.
      const weightOf = (at: number): number => (!times && cells[at] === cells[at - 1] ? 0 : (factors[at] ?? 1));
      const sum = figures.reduce((total, { amount }, at) => total + amount * weightOf(at), 0);
      return counted(sum, [], figures[0]);
    }
    const cells = rows.map((row) => this.cell({ list, row }, text)).filter((cell) => !isBlank(cell.text));
    if (cells.length === 0) throw new Unclear(`no row has a ${quote(text)}`);
    const [type, sign] = [this.type || typeAmong(cells, true, this.style), kind === ValueKind.MIN ? 1 : -1];
    if (isNumeric(type)) requireOneWord(cells, type, this.style);
    return cells.reduce((best, cell) => (sign * orderOf(cell, best, type, this.style) < 0 ? cell : best));
  }

  #read(operand: Operand): Value {
    const { kind, text, before, recalled } = operand;
    if (kind === ValueKind.LITERAL) return { text, at: [], isLiteral: true };
    if (kind === ValueKind.COLUMN) throw new Unclear('a whole column is for "only", "in-order" and "one-of"');
    if (before) {
      if (!recalled || recalled.problem) throw new Unclear(recalled?.problem || 'the earlier screen is not at hand');
      const decimals = recalled.text.split('.')[1]?.length;
      return recalled.number === undefined
        ? { text: recalled.text, at: [] }
        : counted(recalled.number, [], { decimals });
    }
    if (kind === ValueKind.CAPTION) return this.#caption(operand);
    if (kind === ValueKind.CELL) return this.#pickedCell(operand);
    if (kind === ValueKind.UNSPECIFIED) throw new Unclear('it names an unknown kind of value');
    return this.#aggregate(operand);
  }

  value(operand: Operand, inRow?: InRow): Value {
    const { kind, within, position, before } = operand;
    if (inRow && kind === ValueKind.CELL && !within && !position && !before) return this.cell(inRow, operand.text);
    const value = this.#values.get(operand) ?? this.#read(operand);
    this.#values.set(operand, value);
    return value;
  }

  /** The value, or all those of a column. */
  values(operand: Operand, inRow?: InRow): Value[] {
    const { kind, text, before, recalled } = operand;
    if (kind !== ValueKind.COLUMN) return [this.value(operand, inRow)];
    if (before) {
      if (!recalled || recalled.problem) throw new Unclear(recalled?.problem || 'the earlier screen is not at hand');
      return recalled.cells.map((cell) => ({ text: cell, at: [] }));
    }
    const cells = this.#wholeColumns.get(operand) ?? this.#column(operand.rows, text);
    this.#wholeColumns.set(operand, cells);
    return cells;
  }

  #column(terms: Rows | undefined, name: string): Value[] {
    const { list, rows } = this.rows(terms);
    const cells = rows.map((row) => this.cell({ list, row }, name, ValueType.TEXT));
    if (cells.length > 0 && cells.every(({ text }) => !text))
      throw new Unclear(`nothing can be read under ${quote(name)} in any row`);
    return cells;
  }

  reckon(operands: Operand[], values: Value[]): Value {
    return reckon(
      operands,
      values.map((value, at) => this.#figure(value, operands[at]?.text ?? '')),
    );
  }
}

export function rowsInWords(rows: Row[]): string {
  if (rows.length === 0) return 'there are no rows';
  const shown = rows.slice(0, 8).map(rowInWords).join(', ');
  return `${rows.length === 1 ? 'the one row is' : `the ${rows.length} rows are`} ${shown}${rows.length > 8 ? ', …' : ''}`;
}
