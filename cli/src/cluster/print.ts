// What a cluster says can come from a page under test, so none of it may steer the terminal.
import { exitCodes } from '../exit.ts';

const plain = (text: unknown): string => String(text).replace(/\p{Cc}+/gu, ' ');

export function say(...lines: string[]): number {
  for (const line of lines) console.log(plain(line));
  return exitCodes.ok;
}

/** The lines of a table, or `whenEmpty`. */
export function table(heads: string[], rows: unknown[][], whenEmpty: string): string[] {
  if (rows.length === 0) return [whenEmpty];
  const cells = [heads, ...rows].map((row) => row.map(plain));
  const widths = heads.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

/** The reply as it came with --json, and otherwise the lines. */
export function show({ json }: { json?: boolean }, reply: unknown, lines: string[]): number {
  if (!json) return say(...lines);
  console.log(JSON.stringify(reply, null, 2));
  return exitCodes.ok;
}

export const inMinutes = (time: string | null): string => (time ? `${time.slice(0, 16).replace('T', ' ')} UTC` : '');
