// A table as spreadsheets save it. Every cell is text.
import { type Options, parse } from 'csv-parse/sync';

export interface TableLine {
  cells: string[];
  /** Where it ends in the file. */
  line: number;
}

export type Table = { header: TableLine; rows: TableLine[] } | { refusal: string; line: number };

const separators = { ',': 'commas', ';': 'semicolons', '\t': 'tabs', '|': 'bars' };
// For a table of one column, in which a comma is part of the value.
const noSeparator = '\u001f';

function decode(bytes: Uint8Array): string | undefined {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}

function split(text: string, delimiter: string, options: Options = {}): TableLine[] {
  const lines: TableLine[] = [];
  parse(text, {
    ...{ delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true, ...options },
    on_record(cells: string[], { lines: line }): null {
      if (cells.some((cell) => cell.trim() !== '')) lines.push({ cells, line });
      return null;
    },
  });
  return lines;
}

/** Those that divide the header, leaving out any that does not give every row its width if another does. */
function separatorsIn(text: string, headerLine: string): string[] {
  const unquoted = headerLine.replace(/"[^"]*"/g, '');
  const found = Object.keys(separators).filter((separator) => unquoted.includes(separator));
  const isEven = (separator: string): boolean =>
    new Set(split(text, separator).map(({ cells }) => cells.length)).size === 1;
  const even = found.length > 1 ? found.filter(isEven) : found;
  return even.length > 0 ? even : found;
}

function tableIn(saved: string): Table {
  // Excel's way to name the separator. Its line stays, so that the others keep their numbers.
  const [hint = '', named] = /^"?sep=(.)"?(?=\n)/i.exec(saved) ?? [];
  const text = saved.slice(hint.length);
  const headerLine = /^.*[^\s,;|"].*$/m.exec(text)?.[0] ?? '';
  const [separator = noSeparator, other] = named ? [named] : separatorsIn(text, headerLine);
  if (other) {
    const both = [separator, other].map((one) => separators[one as keyof typeof separators]).join(' and ');
    return { refusal: `has both ${both} in its header; put the names that hold one in quotes`, line: 1 };
  }
  // Typed by hand as "a, b". Elsewhere a space is part of the value.
  const trim = separator !== '\t' && headerLine.includes(`${separator} `);
  const [header, ...rows] = split(text, separator, { trim });
  if (!header || rows.length === 0) return { refusal: 'needs a header, and at least one row under it', line: 1 };
  const long = rows.find(({ cells }) => cells.some((cell, at) => cell.trim() !== '' && at >= header.cells.length));
  if (!long) return { header, rows };
  return { refusal: `has more cells here than its header; put a value with "${separator}" in quotes`, line: long.line };
}

/** A refusal is the end of a sentence about the file. */
export function readTable(bytes: Uint8Array): Table {
  const text = decode(bytes);
  if (text === undefined) return { refusal: 'is not UTF-8 or UTF-16 text; save it as "CSV UTF-8"', line: 1 };
  try {
    return tableIn(text.replace(/\r\n?/g, '\n'));
  } catch (error) {
    const { code, lines = 1 } = error as { code?: string; lines?: number };
    const cause = code === 'CSV_QUOTE_NOT_CLOSED' ? 'that is never closed' : 'in the middle of a value';
    return { refusal: `has a quote ${cause}; inside quotes, write one as ""`, line: lines };
  }
}
