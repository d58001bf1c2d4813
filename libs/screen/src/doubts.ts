// Where a screen can be read in several ways, it is read in all of them.

/** Thrown where a screen cannot say whether a relation holds. */
export class Unclear extends Error {}

export interface Doubt {
  /** Follows "it depends on whether". */
  question: string;
  /** The other reading is likely enough to keep a relation from holding, but does not excuse one that fails. */
  isRemote?: boolean;
}

/** Whether this reading takes the less likely side of the doubt. */
export type Ask = (doubt: Doubt) => boolean;

export interface Reading<Result> {
  result: Result;
  /** The doubts of which it took the less likely side. */
  taken: Doubt[];
}

const mostReadings = 64;

/** Calls `read` once for each way of answering what it asks. The likeliest reading comes first. */
export function allReadings<Result>(read: (ask: Ask) => Result): [Reading<Result>, ...Reading<Result>[]] {
  const readings: Reading<Result>[] = [];
  const queue = [{ answers: new Map<string, boolean>(), taken: [] as Doubt[] }];
  for (const { answers, taken } of queue) {
    if (queue.length > mostReadings) throw new Unclear('the screen can be read in too many ways');
    const result = read((doubt) => {
      if (!answers.has(doubt.question)) {
        queue.push({ answers: new Map(answers).set(doubt.question, true), taken: [...taken, doubt] });
        answers.set(doubt.question, false);
      }
      return answers.get(doubt.question) === true;
    });
    readings.push({ result, taken });
  }
  return readings as [Reading<Result>, ...Reading<Result>[]];
}

export const dependsOn = ({ taken }: Reading<unknown>): string =>
  `it depends on whether ${taken.map(({ question }) => question).join(', and on whether ')}`;
