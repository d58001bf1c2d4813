import type { JsonTest } from '@qa-agent/report';
import type { Scenario } from './scenario.ts';

export interface Outcome {
  scenario: Scenario;
  test: JsonTest;
}

const leastRecall = 0.9;
const isReported = ({ test }: Outcome): boolean => test.bugs.length > 0;
const hasPassed = ({ test }: Outcome): boolean => test.verdict === 'passed';
const share = (part: number, whole: number): string =>
  whole === 0 ? '-' : `${part}/${whole} (${Math.round((100 * part) / whole)}%)`;

/** Prints the figures, and answers with the targets that were missed. */
export function score(title: string, outcomes: Outcome[]): string[] {
  const faults = outcomes.filter(({ scenario }) => scenario.isFault);
  const healthy = outcomes.filter(({ scenario }) => !scenario.isFault);
  const rows = [...new Set(outcomes.map(({ scenario }) => scenario.kind))].map((kind) => {
    const own = outcomes.filter(({ scenario }) => scenario.kind === kind);
    const [reported, passed] = [own.filter(isReported).length, own.filter(hasPassed).length];
    const row = own[0]?.scenario.isFault
      ? { recall: share(reported, own.length), 'wrong passes': passed }
      : { passed, 'phantom bugs': reported };
    return [kind, { runs: own.length, ...row }];
  });
  const plain = faults.filter(({ scenario }) => !scenario.needsEyes);
  const [found, foundPlain, phantoms] = [faults, plain, healthy].map((some) => some.filter(isReported).length) as [
    number,
    number,
    number,
  ];
  const wrongPasses = faults.filter(hasPassed).length;

  console.log(`\n${title}`);
  console.table(Object.fromEntries(rows));
  console.log(`Precision: ${share(found, found + phantoms)}`);
  console.log(`Recall, faults that need no eyes: ${share(foundPlain, plain.length)}`);
  console.log(`Recall, faults that need eyes: ${share(found - foundPlain, faults.length - plain.length)}`);
  console.log(`Wrong passes: ${wrongPasses}`);
  console.log(
    `Healthy runs with an unfiled suspicion: ${healthy.filter(({ test }) => test.suspicions.length > 0).length}`,
  );
  console.log(`Model calls: ${outcomes.reduce((sum, { test }) => sum + test.modelCalls, 0)}`);
  return [
    phantoms > 0 && `${phantoms} phantom bugs`,
    wrongPasses > 0 && `${wrongPasses} wrong passes`,
    foundPlain < leastRecall * plain.length && 'under 90% of the faults that need no eyes were reported',
  ].flatMap((miss) => (miss ? `${title}: ${miss}` : []));
}
