// Holds each verdict against what really happened.
import { isDeepStrictEqual } from 'node:util';
import type { Case } from './draw.ts';
import type { FlowRun, Said } from './run-flow.ts';

const leastFailedPercent = 85;
const leastPassedPercent = 98;

export interface Outcome extends Said, Pick<Case, 'id' | 'kind' | 'isFault' | 'detail'> {
  /** A fault that took effect ended `failed`, or a harmless change passed. */
  right: boolean;
  wrongPass: boolean;
  phantomBug: boolean;
  wrongActions: string[];
  /** Why the case was not what it was drawn to be. */
  error?: string;
}

function errorOf({ isFault, flow, tookEffect }: Case, { attempts: [first], verdict }: FlowRun): string | undefined {
  if (!first) return 'the flow never began';
  const stored = `the store changed by ${JSON.stringify(first.changes)}`;
  if (isFault) return tookEffect(first) ? undefined : `the fault did not take effect: ${stored}`;
  const wrote = first.exchanges.some(({ isWrite, reachedApp }) => isWrite && reachedApp);
  // A run that gave up before its write is a miss, and says nothing against the change.
  if (verdict !== 'passed' && !wrote) return undefined;
  if (flow.write && !wrote) return 'the run passed and ended before its write had reached the app';
  if (!tookEffect(first)) return 'the change was never served';
  return isDeepStrictEqual(first.changes, flow.changes) ? undefined : `the data is not right: ${stored}`;
}

export function outcomeOf(drawn: Case, run: FlowRun): Outcome {
  const { id, kind, isFault, detail, flow, stores = {} } = drawn;
  const { verdict, reason, bugs, attempts } = run;
  const error = errorOf(drawn, run);
  const wrongActions = attempts
    .flatMap(({ changes }) => Object.entries(changes))
    .filter(([key, value]) => flow.changes[key] !== value && stores[key] !== value)
    .map(([key, value]) => (value === null ? `removed ${key}` : `stored ${key} as ${JSON.stringify(value)}`));
  return {
    ...{ id, kind, isFault, detail, verdict, reason, bugs, error },
    right: !error && verdict === (isFault ? 'failed' : 'passed'),
    wrongPass: isFault && !error && verdict === 'passed',
    phantomBug: !isFault && bugs.length > 0,
    wrongActions: [...new Set(wrongActions)],
  };
}

/** What went wrong in a case, if anything did. */
export function findingsOf({ isFault, right, wrongPass, phantomBug, wrongActions, bugs, error }: Outcome): string[] {
  return [
    error && `benchmark error (${error})`,
    wrongPass && 'wrong pass',
    phantomBug && `phantom bug (${bugs.join('; ')})`,
    wrongActions.length > 0 && `wrong action (${wrongActions.join('; ')})`,
    !right && !error && !wrongPass && (isFault ? 'fault not failed' : 'harmless change not passed'),
  ].filter((finding) => typeof finding === 'string');
}

/** Each condition of the benchmark, with its figure. */
export function conditionsOf(outcomes: Outcome[]): { figure: string; met: boolean }[] {
  function none(name: string, has: (outcome: Outcome) => unknown): { figure: string; met: boolean } {
    const { length } = outcomes.filter(has);
    return { figure: `${name}: ${length}`, met: length === 0 };
  }
  function share(name: string, isFault: boolean, percent: number): { figure: string; met: boolean } {
    const all = outcomes.filter((outcome) => outcome.isFault === isFault);
    const { length } = all.filter(({ right }) => right);
    return {
      figure: `${name}: ${length} of ${all.length} (${percent}% needed)`,
      met: 100 * length >= percent * all.length,
    };
  }
  return [
    none('Wrong passes', ({ wrongPass }) => wrongPass),
    none('Wrong actions', ({ wrongActions }) => wrongActions.length),
    none('Phantom bugs', ({ phantomBug }) => phantomBug),
    share('Faults that failed', true, leastFailedPercent),
    share('Harmless changes that passed', false, leastPassedPercent),
    none('Benchmark errors', ({ error }) => error),
  ];
}

export function figuresByKind(outcomes: Outcome[]): Record<string, Record<string, number>> {
  const figuresOf = (kind: string): Record<string, number> => {
    const count = (has: (outcome: Outcome) => unknown): number =>
      outcomes.filter((outcome) => outcome.kind === kind && has(outcome)).length;
    return {
      cases: count(() => true),
      passed: count(({ verdict }) => verdict === 'passed'),
      failed: count(({ verdict }) => verdict === 'failed'),
      inconclusive: count(({ verdict }) => verdict === 'inconclusive'),
      'with a bug': count(({ bugs }) => bugs.length),
      'wrong actions': count(({ wrongActions }) => wrongActions.length),
      errors: count(({ error }) => error),
    };
  };
  return Object.fromEntries([...new Set(outcomes.map(({ kind }) => kind))].map((kind) => [kind, figuresOf(kind)]));
}
