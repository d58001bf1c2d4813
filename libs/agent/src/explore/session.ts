// An exploration's hold on one device, which begins with some of a start's steps and ends with its teardown.
import { Phase, type Step, type StepResult } from '@qa-agent/proto';
import type { Variables } from '@qa-agent/text/templates';
import { replayOf } from '../bugs/attempt.ts';
import { addLentVariables } from '../lent-variables.ts';
import { withMailbox } from '../steps/email-step.ts';
import { openScope, StepRunner } from '../steps/run-steps.ts';
import { type Scope, TestRun } from '../test-run.ts';
import type { Expedition } from './expedition.ts';
import type { Start } from './start.ts';

export class Session {
  readonly start: Start;
  /** The start's own, which has the lease. */
  readonly run: TestRun;
  readonly scope: Scope;
  /** How many of the start's steps have passed. */
  depth = 0;
  /** Mocks keep some of its requests from the server, and cannot be lifted. */
  isHeld = false;
  readonly #timeline: StepResult[];
  readonly #runner: StepRunner;

  constructor(start: Start, run: TestRun, scope: Scope, timeline: StepResult[]) {
    this.start = start;
    this.run = run;
    this.scope = scope;
    this.#timeline = timeline;
    this.#runner = new StepRunner(run, scope);
  }

  get problem(): string {
    return this.run.results.findLast(({ reason }) => reason)?.reason ?? '';
  }

  async runStep(step: Step, phase: Phase): Promise<{ passed: boolean; results: StepResult[] }> {
    const { length } = this.run.results;
    const passed = await this.#runner.runAll([step], phase, true);
    const results = this.run.results.slice(length);
    this.#timeline.push(...results);
    return { passed, results };
  }

  /** Runs the start's next step. */
  async advance(): Promise<{ passed: boolean; results: StepResult[] }> {
    const step = this.start.script[this.depth];
    const ran = step ? await this.runStep(step, Phase.SETUP) : { passed: false, results: [] };
    if (ran.passed) this.depth++;
    return ran;
  }

  /** Answers whether it got there. */
  async advanceTo(depth: number): Promise<boolean> {
    while (this.depth < depth) if (!(await this.advance()).passed) return false;
    return true;
  }
}

function runFor(expedition: Expedition, start: Start): TestRun {
  const { run, uniques } = expedition;
  const turn = ++expedition.turns;
  const name = `device-${turn}`;
  // A test's data must not collide with that of its other replays.
  const input = start.name
    ? replayOf(run, name, turn, start.test).input
    : { ...run.input, attemptId: turn === 1 ? run.input.attemptId : `${run.input.attemptId}/${name}` };
  if (start.name) uniques.push(input.unique);
  const own = new TestRun(input, run.host);
  for (const [skill, notebook] of start.notebooks) own.notebooks.set(skill, notebook);
  return own;
}

async function leased(expedition: Expedition, start: Start, work: (session: Session) => Promise<void>): Promise<void> {
  const run = runFor(expedition, start);
  const { host, input } = run;
  const { teardown, variables, secretNames, target } = start.test;
  const scope = await openScope(run, [], [...start.script, ...teardown], new Map(), variables);
  const { attemptId, bundleKey } = input;
  const request = { attemptId, target: target && withMailbox(target, input), bundleKey, secretNames };
  const { leaseId, variables: lent } = await host.uninterrupted(() => host.activities.acquire(request));
  run.leaseId = leaseId;
  addLentVariables(scope, lent);
  try {
    await work(new Session(start, run, scope, expedition.run.results));
  } finally {
    for (const [skill, notebook] of run.notebooks) start.notebooks.set(skill, notebook);
    await host.uninterrupted(() => host.activities.release(leaseId)).catch(() => undefined);
  }
}

const isRequest = ({ body }: Step): boolean => body.case === 'request';

async function tearDown(session: Session): Promise<void> {
  await session.run.host.uninterrupted(async () => {
    for (const step of session.start.test.teardown) await session.runStep(step, Phase.TEARDOWN);
  });
}

/** On a device whose writes are held back, a teardown that uses the app would remove nothing. */
export const needsOtherDevice = ({ name, test }: Start): boolean => name !== '' && !test.teardown.every(isRequest);

/** `variables` are those of the replay whose data is to go. */
export function tearDownElsewhere(expedition: Expedition, start: Start, variables: Variables): Promise<void> {
  return expedition.run.host.uninterrupted(() =>
    leased(expedition, start, async (session) => {
      for (const [name, value] of variables) if (!name.startsWith('account.')) session.scope.variables.set(name, value);
      for (const step of start.script.slice(0, start.entry))
        if (!isRequest(step)) await session.runStep(step, Phase.TEARDOWN);
      await tearDown(session);
    }),
  );
}

export async function inSession(
  expedition: Expedition,
  start: Start,
  work: (session: Session) => Promise<void>,
): Promise<void> {
  let unfinished: Session | undefined;
  try {
    await leased(expedition, start, async (session) => {
      try {
        await work(session);
      } finally {
        if (session.isHeld && needsOtherDevice(start)) unfinished = session;
        else await tearDown(session);
      }
    });
  } finally {
    if (unfinished) await tearDownElsewhere(expedition, start, unfinished.scope.variables);
  }
}
