import { exitCodes } from '../exit.ts';

export interface ListOptions {
  json?: boolean;
}

/** `GatewayClient` starts at a project, and the pool is above them all. */
export const aboveProjects = (path: string): string => `/../..${path}`;

export function say(line: string): number {
  console.log(line);
  return exitCodes.ok;
}

/** The first row is the heading. A cell is other people's text, so it may not steer the terminal. */
export function table(rows: string[][], whenEmpty: string): string {
  if (rows.length < 2) return whenEmpty;
  const cells = rows.map((row) => row.map((cell) => cell.replace(/\p{Cc}/gu, ' ')));
  const widthOf = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const widths = cells[0]?.map((_, column) => widthOf(column)) ?? [];
  const lines = cells.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
  return lines.map((line) => line.trimEnd()).join('\n');
}
