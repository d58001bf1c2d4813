// A test's `data`: rows of variables, written in the test or in a CSV file.

import { resolve } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type DataRow, DataRowSchema } from '@qa-agent/proto';
import { sha256 } from '@qa-agent/text/digest';
import { blankCredentials, kindOfName } from '@qa-agent/text/secrets';
import { display, references } from '@qa-agent/text/templates';
import * as z from 'zod';
import { readTable } from './csv.ts';
import { variableName, variables, words } from './fields.ts';
import { limits } from './limits.ts';
import type { Place } from './problems.ts';
import { readBounded } from './project-files.ts';
import type { Assignment } from './scope.ts';
import type { Script } from './script.ts';
import { Source } from './yaml/source.ts';

export const dataFormat = z
  .union([words, z.array(variables)], 'must be a list of "name: value" rows, or the path of a CSV file')
  .describe('The test runs once for each row, with one memory: a list of rows, or a CSV file relative to this file.');

interface WrittenRow {
  cells: [string, Source][];
  place: Place;
}

export interface Row {
  row: DataRow;
  values: Assignment[];
}

const longestLabel = 40;

const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, '');

/** The variables that a test names. */
export const namedIn = (test: Source): Set<string> =>
  new Set([...test.texts()].flatMap(({ text }) => references(text).variables));

/** "First name" sets `${first_name}` or `${firstName}`, whichever the test says. Undefined for a column of notes. */
function variableFor(heading: string, named: Set<string>): string | undefined {
  const own = heading.trim();
  const name = named.has(own) ? own : ([...named].find((one) => plain(one) === plain(own)) ?? own.replace(/\s+/g, '_'));
  return variableName.safeParse(name).success ? name : undefined;
}

function rowsInFile(data: Source, script: Script, named: Set<string>): WrittenRow[] | undefined {
  const { folder, problems } = script.project;
  const attached = new Map<string, Place>();
  const file = script.attach(data, attached);
  if (attached.size === 0) return undefined;
  const read = readBounded(resolve(folder, file), limits.fileBytes);
  if ('refusal' in read) return problems.add(data.place, `the file ${file} ${read.refusal}`);
  const table = readTable(read.bytes);
  const at = (line: number): Place => ({ file, line, column: 1 });
  if ('refusal' in table) return problems.add(at(table.line), `the file ${table.refusal}`);

  const names = table.header.cells.map((heading) => variableFor(heading, named));
  const twice = names.find((name, column) => name && names.indexOf(name) !== column);
  if (twice) return problems.add(at(table.header.line), `two columns set "${twice}"; rename one`);
  return table.rows.map(({ cells, line }) => ({
    place: at(line),
    cells: names.flatMap((name, column): [string, Source][] =>
      name ? [[name, new Source({ text: cells[column] ?? '', bare: false }, at(line))]] : [],
    ),
  }));
}

function describe(number: number, values: Assignment[], named: Set<string>): DataRow {
  // A column that the test does not name, such as a note, may change without making it another row.
  const used = values.filter(({ name }) => named.has(name));
  const telling = (used.length > 0 ? used : values).map(({ name, value }) => JSON.stringify([name, value])).sort();
  const first =
    values.find(({ name, value }) => value.trim() !== '' && (kindOfName(name) ?? 'perhaps') === 'perhaps')?.value ?? '';
  const letters = [...blankCredentials(display(first)).replace(/\s+/g, ' ').trim()];
  return create(DataRowSchema, {
    number,
    label: letters.length > longestLabel ? `${letters.slice(0, longestLabel - 1).join('')}…` : letters.join(''),
    id: sha256(telling.join(), 12),
    names: values.map(({ name }) => name),
  });
}

/** Defines the rows' variables in the script's scope. `given` are those of `--var`, which win. None without `data`. */
export function readRows(test: Source, script: Script, given: ReadonlySet<string>): Row[] {
  const data = test.get('data');
  if (!data) return [];
  const { scope, project } = script;
  const named = namedIn(test);
  const written = data.scalar
    ? rowsInFile(data, script, named)
    : data.items.map(({ entries, place }) => ({ cells: entries, place }));
  if (written?.length === 0) project.problems.add(data.place, '"data" must have at least one row');
  if (written && written.length > limits.rows)
    project.problems.add(data.place, `"data" has more than ${limits.rows} rows`);
  if (!written?.length || written.length > limits.rows) {
    scope.loseTrack();
    return [];
  }

  const defaults = new Set(test.get('vars')?.entries.map(([name]) => name));
  const needed = new Set(written.flatMap(({ cells }) => cells.flatMap(([name]) => (named.has(name) ? name : []))));
  return written.map(({ cells, place }, at) => {
    for (const name of needed) {
      if (!defaults.has(name) && !given.has(name) && !cells.some(([own]) => own === name))
        project.problems.add(place, `this row has no "${name}"; give it one, or give a default under "vars"`);
    }
    const values = scope.assign(cells.filter(([name]) => !given.has(name)));
    return { row: { ...describe(at + 1, values, named), file: data.scalar ? place.file : '' }, values };
  });
}
