// One go at a test, on a device of its own.

import { create } from '@bufbuild/protobuf';
import { BugKind, Phase, type Suspect, SuspectSchema, type Target, type Test } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { Review } from '../activity-types.ts';
import { askReasoner, noteFault, openQuestions, settle } from '../closing.ts';
import { lateProblem } from '../debugging.ts';
import { bound, merged } from '../language/phrasebook.ts';
import { addLentVariables } from '../lent-variables.ts';
import { withMailbox } from '../steps/email-step.ts';
import { openScope, StepRunner } from '../steps/run-steps.ts';
import { type TestInput, TestRun } from '../test-run.ts';
import type { Ruling } from '../verdict/verdict.ts';

/** As long as the first, and made of the same kind of characters. Each `turn` gives another. */
function anotherUnique(unique: string, turn = 0): string {
  const [rest, mark] = [[...unique.slice(1)].reverse().join(''), turn > 0 ? turn.toString(36).padStart(2, '0') : ''];
  return `${unique.startsWith('r') ? 's' : turn > 0 ? 't' : 'r'}${mark}${rest.slice(mark.length)}`;
}

/** Another go at a test from a fresh state, which nobody watches. */
export function replayOf(run: TestRun, name: string, turn = 0, test: Test = run.input.test): TestRun {
  const attemptId = `${run.input.attemptId}/${name}`;
  // Under a run id of its own, it adopts no state from other tests.
  const input = { ...run.input, test, attemptId, runId: attemptId, unique: anotherUnique(run.input.unique, turn) };
  const again = new TestRun(input, { ...run.host, report: () => undefined, debugger: undefined });
  // It takes the paths that the first attempt took, which are in no memory yet.
  for (const [skill, notebook] of run.notebooks) again.notebooks.set(skill, notebook);
  again.meanings = run.meanings;
  return again;
}

/** An app that publishes its events to NATS reads the attempt's tag from a cookie or a launch argument. */
function tagged({ test: { target }, unique }: TestInput): Target | undefined {
  if (!target?.events?.nats) return target;
  const { mobile, cookies } = target;
  return mobile
    ? { ...target, mobile: { ...mobile, arguments: { ...mobile.arguments, qa_run: unique } } }
    : { ...target, cookies: { ...cookies, qa_run: unique } };
}

/** Causes come before what they cause: a crash before all, and a failed write before the exception that it leads to. */
function ranked(found: Suspect[], { suspicions }: Ruling): Suspect[] {
  const own = suspicions.map((suspicion) => create(SuspectSchema, suspicion));
  const isGrave = ({ kind }: Suspect): boolean => kind === BugKind.CRASH || kind === BugKind.ERROR_PAGE;
  const isFailedWrite = ({ kind }: Suspect): boolean => kind === BugKind.FAILED_REQUEST;
  return [
    ...found.filter(isGrave),
    ...own.filter(isFailedWrite),
    ...found.filter((one) => !isGrave(one)),
    ...own.filter((one) => !isFailedWrite(one)),
  ];
}

async function review(run: TestRun, sought: Suspect | undefined): Promise<Review | undefined> {
  const { test, skills, unique, bundleKey } = run.input;
  const written = [...test.setup, ...test.steps, ...Object.values(skills).flatMap(({ steps }) => steps)];
  const places = new Set(run.results.map(({ location }) => `${location?.file}:${location?.line}`));
  const ran = written.filter(({ location }) => places.has(`${location?.file}:${location?.line}`));
  const checkModules = ran.flatMap(({ body }) => (body.case === 'businessCheck' ? body.value.module : []));
  try {
    for (const question of sought ? [] : openQuestions(run)) if (!question.refusal) await askReasoner(run, question);
    const ruling = run.rule();
    const request = {
      leaseId: run.leaseId,
      unique,
      test,
      steps: run.results,
      accept: run.evidence.accept,
      bundleKey,
      checkModules,
      sought,
    };
    const reviewed = await run.activities.review(request);
    run.evidence.isReviewed = true;
    return { ...reviewed, suspects: run.evidence.isObstructed ? [] : ranked(reviewed.suspects, ruling) };
  } catch (error) {
    noteFault(run, 'the run was not searched for bugs: ', error);
    return undefined;
  }
}

/** With `sought`, the attempt is a replay that is to show it again, and is recorded. */
export async function attempt(run: TestRun, sought?: Suspect): Promise<Review | undefined> {
  const { host, input } = run;
  const { attemptId, bundleKey } = input;
  const { setup, steps, teardown, variables, secretNames } = input.test;
  const scope = await openScope(run, [], [...setup, ...steps, ...teardown], new Map(), variables);
  const runner = new StepRunner(run, scope);
  const target = tagged(input);
  const { own, inherited } = run.phrasebooks;
  const request = {
    attemptId,
    target: target && withMailbox(target, input),
    bundleKey,
    secretNames,
    recordVideo: sought !== undefined,
    phrasebook: target?.sourceLocale
      ? merged([bound(merged([own, inherited]), scope.variables), run.meanings.confirmed])
      : undefined,
    variableValues: ['unique', ...input.test.localeVariables].map((name) => display(scope.variables.get(name) ?? '')),
  };
  // Not cancellable, or a lease granted a moment too late would never be released.
  const { leaseId, variables: lent } = await host.uninterrupted(() => host.activities.acquire(request));
  run.leaseId = leaseId;
  addLentVariables(scope, lent);
  try {
    if (host.guide) await host.guide(run, scope);
    else await runner.runAll(steps, Phase.MAIN, await runner.runAll(setup, Phase.SETUP, true));
    if (!run.rehearsal) await settle(run);
    const late = lateProblem(run);
    if (late) await runner.stop({ at: 'end', step: late });
    const reviewed = run.rehearsal ? undefined : await review(run, sought);
    const blamed = run.results[reviewed?.suspects[0]?.stepIndex ?? -1];
    if (blamed && reviewed?.outcome) blamed.screen ??= reviewed.outcome;
    await host.uninterrupted(async () => {
      for (const step of teardown) await runner.runAll([step], Phase.TEARDOWN, true);
    });
    // The other locales have to tidy up too.
    if (teardown.length > 0 && target?.keepsLandmarks && reviewed)
      run.surveyed = (await host.activities.settle(leaseId).catch(() => undefined))?.language?.learned ?? run.surveyed;
    return reviewed;
  } finally {
    // A lease that cannot be released has lost its device already.
    await host.uninterrupted(() => host.activities.release(leaseId)).catch(() => undefined);
  }
}
