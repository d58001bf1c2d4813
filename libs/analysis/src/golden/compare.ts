import type { Scores, TaskScore } from './scores.ts';

export interface Comparison {
  /** Of the candidate against the baseline. */
  result: 'better' | 'worse' | 'no different';
  /** McNemar's exact test on the tasks, two-sided. */
  p: number;
  disagreements: { baseline: TaskScore; candidate: TaskScore }[];
}

const significance = 0.05;

/** The chance that a fair coin splits at least this unevenly. */
export function signTest(wins: number, losses: number): number {
  const tosses = wins + losses;
  let [logChance, tail] = [-tosses * Math.LN2, 0];
  for (let heads = 0; heads <= Math.min(wins, losses); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}

export function compare(baseline: Scores, candidate: Scores): Comparison {
  const theirs = new Map(candidate.tasks.map((task) => [`${task.case}/${task.task}`, task]));
  const disagreements = baseline.tasks.flatMap((ours) => {
    const other = theirs.get(`${ours.case}/${ours.task}`);
    return other && other.right !== ours.right ? { baseline: ours, candidate: other } : [];
  });
  const wins = disagreements.filter((pair) => pair.candidate.right).length;
  const p = signTest(wins, disagreements.length - wins);
  return {
    result: p >= significance ? 'no different' : wins * 2 > disagreements.length ? 'better' : 'worse',
    p,
    disagreements,
  };
}

export function comparisonInWords({ result, p, disagreements }: Comparison): string {
  const wins = disagreements.filter(({ candidate }) => candidate.right).length;
  const tooFew = disagreements.length > 0 && signTest(0, disagreements.length) >= significance;
  return [
    `The candidate is ${result} (p = ${p.toFixed(3)}; they disagree on ${disagreements.length} tasks).`,
    disagreements.length > 0 && `It is right on ${wins} of those, and production on ${disagreements.length - wins}.`,
    tooFew && 'So few cannot show a difference: add more cases.',
  ]
    .filter(Boolean)
    .join(' ');
}
