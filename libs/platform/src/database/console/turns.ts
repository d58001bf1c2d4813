import pLimit from 'p-limit';
import { type Database, exclusively } from '../database.ts';

// Each turn holds a connection while its work uses others, so they must never take them all.
const few = pLimit(3);

/** No other process does work of this name meanwhile. The work is in no transaction. */
export async function inTurn<Result>(database: Database, name: string, work: () => Promise<Result>): Promise<Result> {
  const [outcome] = await few(() => exclusively(database, `turn/${name}`, () => Promise.allSettled([work()])));
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}
