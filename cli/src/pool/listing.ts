import { say } from '../cluster/print.ts';
import { exitCodes } from '../exit.ts';

export interface ListOptions {
  json?: boolean;
}

/** The reply on one line with --json, and otherwise the lines. */
export function showList({ json }: ListOptions, reply: unknown, lines: string[]): number {
  if (!json) return say(...lines);
  console.log(JSON.stringify(reply));
  return exitCodes.ok;
}
