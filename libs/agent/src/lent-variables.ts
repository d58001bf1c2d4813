import { bind } from '@qa-agent/text/templates';
import type { Scope } from './test-run.ts';

/** Adds the values of a lease's account, which the test's own variables may already have named. */
export function addLentVariables({ variables }: Scope, lent: Record<string, string> = {}): void {
  const given = new Map(Object.entries(lent));
  for (const [name, value] of variables) variables.set(name, bind(value, given));
  for (const [name, value] of given) variables.set(name, value);
}
