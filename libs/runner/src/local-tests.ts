// Takes a run's tests through this machine's workers.
import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { basesAmong, type Host, runTest, type TestInput, undecided } from '@qa-agent/agent';
import type { Backends } from '@qa-agent/agent/activities';
import type { Step, Test, TestResult } from '@qa-agent/proto';
import { bracketedTitle, type TerminalReporter } from '@qa-agent/report';
import type { Settings } from '@qa-agent/test-language';
import pLimit from 'p-limit';
import { createLocalHost } from './local-host.ts';

export interface EachOptions {
  shared: Omit<TestInput, 'test' | 'attemptId' | 'unique'>;
  backends: Backends;
  workers: number;
  /** The tests' positions, in the order in which they start. */
  order: number[];
  /** Adds to a test's host. */
  equip?: (input: TestInput) => Pick<Host, 'drafts' | 'debugger'>;
  reporter: TerminalReporter;
  interruption: AbortSignal;
  /** Gets the results so far if the process exits meanwhile, as at a second Ctrl-C. It cannot wait for anything. */
  onExit?: (soFar: TestResult[]) => void;
}

export function workersFor({ workers, headed }: { workers?: number; headed?: boolean }, settings: Settings): number {
  return workers ?? settings.workers ?? (headed ? 1 : Math.min(4, Math.ceil(availableParallelism() / 2)));
}

function mayLearn({ setup, steps }: Pick<Test, 'setup' | 'steps'>, skills: TestInput['skills']): boolean {
  const isLearned = ({ body }: Step): boolean =>
    body.case === 'use'
      ? mayLearn({ setup: [], steps: skills[body.value.skill]?.steps ?? [] }, skills)
      : body.case === 'goal' || body.case === 'expectation';
  return [...setup, ...steps].some(isLearned);
}

/** Answers with a result for each test, in their order. */
export async function runEach(tests: Test[], options: EachOptions): Promise<TestResult[]> {
  const { shared, backends, workers, reporter, interruption, onExit } = options;
  const results = tests.map((test) => undecided(test, 'the run was interrupted before this test started'));
  setMaxListeners(0, interruption);

  async function runOne(test: Test, position: number): Promise<void> {
    if (interruption.aborted) return;
    results[position] = undecided(test, 'the run was interrupted');
    reporter.testStarted(position, bracketedTitle(test));
    const attemptId = `${shared.runId}/${position}`;
    const input = { ...shared, test, attemptId, unique: `u${randomBytes(4).toString('hex')}` };
    const host = createLocalHost(backends, interruption, (event) => reporter.progress(position, event));
    const result = await runTest(input, { ...host, ...options.equip?.(input) });
    results[position] = result;
    reporter.testEnded(position, result);
  }

  // Rows and repeats share a memory, so they wait for the first to learn, and a model is paid once.
  const limit = pLimit(workers);
  const firsts = new Map<string, Promise<void>>();
  // A variant waits likewise for those that it starts from, wherever they are listed.
  const bases = shared.frozen ? [] : basesAmong(tests);
  const scheduled = new Map<number, Promise<void>>();
  function schedule(position: number): Promise<void> {
    const [test, known] = [tests[position] as Test, scheduled.get(position)];
    if (known) return known;
    const key = JSON.stringify([test.location?.file, test.name, test.variant]);
    const start = (): Promise<void> => limit(runOne, test, position);
    const awaited = [firsts.get(key) ?? [], bases[position]?.map(schedule) ?? []].flat();
    const started = awaited.length > 0 ? Promise.all(awaited).then(start) : start();
    if (!firsts.has(key) && workers > 1 && !shared.frozen && mayLearn(test, shared.skills)) firsts.set(key, started);
    scheduled.set(position, started);
    return started;
  }

  const exiting = (): void => onExit?.(results);
  process.once('exit', exiting);
  try {
    await Promise.all(options.order.map(schedule));
  } finally {
    process.off('exit', exiting);
  }
  return results;
}
