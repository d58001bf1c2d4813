// One go at a test, on a device of its own.
import { Phase, type Suspect, type Target } from '@qa-agent/proto';
import type { Review } from '../activities.ts';
import { addLentVariables } from '../lent-variables.ts';
import { giveUp } from '../outcome.ts';
import { messageOf, openScope, StepRunner } from '../run-steps.ts';
import type { TestInput, TestRun } from '../test-run.ts';

/** An app that publishes its events to NATS reads the attempt's tag from a cookie or a launch argument. */
function tagged({ test: { target }, unique }: TestInput): Target | undefined {
  if (!target?.events?.nats) return target;
  const { mobile, cookies } = target;
  return mobile
    ? { ...target, mobile: { ...mobile, arguments: { ...mobile.arguments, qa_run: unique } } }
    : { ...target, cookies: { ...cookies, qa_run: unique } };
}

async function review(run: TestRun, warnings: string[], sought: Suspect | undefined): Promise<Review | undefined> {
  const { test, skills, unique, bundleKey } = run.input;
  const written = [...test.setup, ...test.steps, ...Object.values(skills).flatMap(({ steps }) => steps)];
  const places = new Set(run.results.map(({ location }) => `${location?.file}:${location?.line}`));
  const ran = written.filter(({ location }) => places.has(`${location?.file}:${location?.line}`));
  const mockedStatuses = ran.flatMap(({ body }) => (body.case === 'mock' ? body.value.status : []));
  const checkModules = ran.flatMap(({ body }) => (body.case === 'businessCheck' ? body.value.module : []));
  try {
    return await run.activities.review({
      leaseId: run.leaseId,
      unique,
      test,
      steps: run.results,
      mockedStatuses,
      bundleKey,
      checkModules,
      sought,
    });
  } catch (error) {
    if (!run.host.isCancellation(error)) warnings.push(`the run was not searched for bugs: ${messageOf(error)}`);
    return undefined;
  }
}

/** With `sought`, the attempt is a replay that is to show it again, and is recorded. */
export async function attempt(run: TestRun, warnings: string[], sought?: Suspect): Promise<Review | undefined> {
  const { host, input } = run;
  const { attemptId, bundleKey } = input;
  const { setup, steps, teardown, variables, secretNames } = input.test;
  const scope = await openScope(run, [], [...setup, ...steps, ...teardown], new Map(), variables);
  const runner = new StepRunner(run, scope);
  const request = { attemptId, target: tagged(input), bundleKey, secretNames, recordVideo: sought !== undefined };
  // Not cancellable, or a lease granted a moment too late would never be released.
  const { leaseId, variables: lent } = await host.uninterrupted(() => host.activities.acquire(request));
  run.leaseId = leaseId;
  addLentVariables(scope, lent);
  try {
    const passed = await runner.runAll(steps, Phase.MAIN, await runner.runAll(setup, Phase.SETUP, true));
    for (const step of passed ? run.doubted : []) {
      giveUp(step, `${step.warnings.pop()}. No later check decides it, and no model is set to judge it`);
    }
    const reviewed = await review(run, warnings, sought);
    const blamed = run.results[reviewed?.suspects[0]?.stepIndex ?? -1];
    if (blamed && reviewed?.outcome) blamed.screen ??= reviewed.outcome;
    await host.uninterrupted(async () => {
      for (const step of teardown) await runner.runAll([step], Phase.TEARDOWN, true);
    });
    return reviewed;
  } finally {
    // A lease that cannot be released has lost its device already.
    await host.uninterrupted(() => host.activities.release(leaseId)).catch(() => undefined);
  }
}
