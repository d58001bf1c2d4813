import { say } from '../cluster/print.ts';
import { exitCodes } from '../exit.ts';

export interface ListOptions {
  json?: boolean;
}

/** `GatewayClient` starts at a project, and the pool is above them all. */
export const aboveProjects = (path: string): string => `/../..${path}`;

/** The reply on one line with --json, and otherwise the lines. */
export function showList({ json }: ListOptions, reply: unknown, lines: string[]): number {
  if (!json) return say(...lines);
  console.log(JSON.stringify(reply));
  return exitCodes.ok;
}
