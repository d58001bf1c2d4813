import { createHash } from 'node:crypto';
import type { Changes } from './flows.ts';
import type { HealthyRun } from './healthy-run.ts';
import type { Exchange, Tampering } from './proxy.ts';
import type { Attempt } from './run-flow.ts';

/** Chooses by seed. */
export type Choose = <Item>(items: readonly Item[]) => Item;

/** One way to change an app, with its parameters drawn. */
export interface Plan {
  detail: string;
  tampering: Tampering;
  /** From the store and the proxy's record alone. */
  tookEffect(attempt: Attempt): boolean;
  /** What the fault itself puts in the store. */
  stores?: Changes;
}

/** Answers with nothing where the flow cannot meet it, which must not depend on what `choose` chooses. */
export type Kind = (run: HealthyRun, choose: Choose) => Plan | undefined;

export function chooser(seed: string): Choose {
  let turn = 0;
  return <Item>(items: readonly Item[]): Item => {
    const item = items[createHash('sha256').update(`${seed}/${turn++}`).digest().readUInt32BE() % items.length];
    if (item === undefined) throw new Error('There is nothing to choose from');
    return item;
  };
}

export const wasTampered = ({ exchanges }: Attempt): boolean => exchanges.some(({ tampered }) => tampered);
export const storedNothing = ({ changes }: Attempt): boolean => Object.keys(changes).length === 0;
export const writeOf = ({ exchanges }: HealthyRun): Exchange | undefined => exchanges.find(({ isWrite }) => isWrite);
export const pathOf = ({ url }: Exchange): string => url.replace(/\?.*/, '');

/** Whether two runs are at the same point of their flow. jQuery's `_` only defeats caches. */
export function isSameAs(healthy: Exchange): (exchange: Exchange) => boolean {
  const keyOf = ({ method, url, isWrite, afterWrite }: Exchange): string =>
    [method, url.replace(/[?&]_=\d+/, ''), isWrite, afterWrite].join(' ');
  return (exchange) => keyOf(exchange) === keyOf(healthy);
}
