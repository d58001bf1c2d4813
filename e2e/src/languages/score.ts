// Judges each run by what the app stored and served, and by which elements its page saw pressed.
import { idOf } from '../real-apps/flows.ts';
import { type Traces, wrongActions } from '../real-apps/wrong-actions.ts';
import type { Outcome } from './run-case.ts';

interface Goal {
  mostCalls: number;
  share: number;
}

interface Tally {
  runs: number;
  passed: number;
  'model calls': number;
  'wrong actions': number;
  'wrong passes': number;
  /** Bugs that were filed against a healthy app. */
  bugs: number;
}

const didPass = ({ test, done, wasInLocale }: Outcome): boolean => test.verdict === 'passed' && done && wasInLocale;

function tell({ flow, locale, test, done, wasInLocale, runFolder, fault }: Outcome, notes: string[] = []): void {
  const said = [
    `${test.verdict}${test.reason && `: ${test.reason}`}`,
    !done && 'the app does not show it done',
    !wasInLocale && 'the app served another language',
    test.modelCalls > 0 && `${test.modelCalls} model calls`,
    ...test.bugs.map(({ title }) => `bug: ${title}`),
    ...notes,
  ];
  console.log(
    `${idOf(flow)} in ${locale}${fault ? `, ${fault.name}` : ''}: ${said.filter(Boolean).join('; ')}\n  ${runFolder}`,
  );
}

export class Score {
  readonly #inEnglish = new Map<string, Traces | undefined>();
  readonly #parts = new Map<string, { tally: Tally; goal: Goal }>();
  readonly #faults: { case: string; verdict: string; bugs: number; right: boolean }[] = [];

  learned(outcome: Outcome): void {
    this.#inEnglish.set(idOf(outcome.flow), didPass(outcome) ? outcome.traces[0] : undefined);
    if (!didPass(outcome)) tell(outcome);
  }

  #wrongActions({ flow, traces }: Outcome): string[] {
    const right = this.#inEnglish.get(idOf(flow));
    return right ? [...new Set(traces.flatMap((seen) => wrongActions(seen, right)))] : [];
  }

  ran(part: string, outcome: Outcome, goal: Goal): void {
    const { test, done, flow } = outcome;
    const name = `${flow.app}, ${part}`;
    const none = { runs: 0, passed: 0, 'model calls': 0, 'wrong actions': 0, 'wrong passes': 0, bugs: 0 };
    const { tally } = this.#parts.get(name) ?? { tally: none };
    this.#parts.set(name, { tally, goal });
    const wrong = this.#wrongActions(outcome);
    const isGood = didPass(outcome) && test.modelCalls <= goal.mostCalls;
    tally.runs += 1;
    tally.passed += Number(isGood);
    tally['model calls'] += test.modelCalls;
    tally['wrong actions'] += wrong.length;
    tally['wrong passes'] += Number(test.verdict === 'passed' && !done);
    tally.bugs += test.bugs.length;
    if (!isGood || wrong.length > 0 || test.bugs.length > 0) tell(outcome, wrong);
  }

  /** A fault is caught if its test does not pass. A user would press an exchanged label too, so that is no wrong action. */
  faulted(part: string, outcome: Outcome): void {
    const { flow, locale, fault, test } = outcome;
    const mustPass = fault?.isHarmless || !locale.startsWith(fault?.language ?? '');
    const wrong = mustPass ? this.#wrongActions(outcome) : [];
    const right = mustPass ? didPass(outcome) && wrong.length === 0 : test.verdict !== 'passed';
    const name = `${flow.app}, ${part}: ${fault?.name}, ${locale}`;
    this.#faults.push({ case: name, verdict: test.verdict, bugs: test.bugs.length, right });
    if (!right || !mustPass) tell(outcome, wrong);
  }

  #holds(isEnough: (tally: Tally, goal: Goal) => boolean): boolean {
    const hasRun = this.#parts.size + this.#faults.length > 0;
    const isSound = (tally: Tally): boolean => tally['wrong actions'] + tally['wrong passes'] === 0;
    return (
      hasRun &&
      [...this.#inEnglish.values()].every(Boolean) &&
      this.#faults.every(({ right }) => right) &&
      [...this.#parts.values()].every(({ tally, goal }) => isSound(tally) && isEnough(tally, goal))
    );
  }

  get isMet(): boolean {
    return this.#holds(({ passed, runs }, { share }) => passed >= runs * share);
  }

  get isFlawless(): boolean {
    return this.#holds(({ passed, runs, bugs }) => passed === runs && bugs === 0);
  }

  print(): void {
    const learned = [...this.#inEnglish.values()].filter(Boolean).length;
    console.log(`Learned in English: ${learned} of ${this.#inEnglish.size} flows`);
    const rows = [...this.#parts].map(([name, { tally, goal }]) => [
      name,
      { ...tally, share: `${((100 * tally.passed) / tally.runs).toFixed(1)}%`, wanted: `${goal.share * 100}%` },
    ]);
    if (rows.length > 0) console.table(Object.fromEntries(rows));
    if (this.#faults.length > 0) console.table(this.#faults);
  }
}
