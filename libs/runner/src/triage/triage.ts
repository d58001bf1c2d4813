import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { addCases, Dataset, freezeRun } from '@qa-agent/analysis/golden';
import {
  type Attempt,
  answerQuestion,
  type Dossier,
  evidenceIn,
  gather,
  isSameTest,
  type SortedFailure,
  secondOpinion,
  sortLocally,
  type Triage,
} from '@qa-agent/analysis/triage';
import type { DeviceProvider } from '@qa-agent/devices';
import { createModel, type Model } from '@qa-agent/models';
import type { Bundle, GoldenCase } from '@qa-agent/proto';
import { ModelFaultKind, ModelRole, Verdict } from '@qa-agent/proto';
import { caseOf, summarize, testTitle } from '@qa-agent/report';
import { loadSettings } from '@qa-agent/test-language';
import { BadInput } from '../bad-input.ts';
import { startWebServers } from '../ci/web-servers.ts';
import { createLocalDevices } from '../local-devices.ts';
import { findRun } from '../stored-run.ts';
import { attemptsBefore, readAttempts, type StoredRun } from './attempts.ts';
import { type RerunOptions, rerun, upToFailure } from './rerun.ts';
import { readTriage, writeTriage } from './stored-triage.ts';

export interface TriageOptions {
  folder: string;
  env: NodeJS.ProcessEnv;
  interruption: AbortSignal;
  run?: string;
  question?: string;
  /** The most reruns of each failure. */
  reruns?: number;
  /** Drops what an earlier triage of the run has kept. */
  again?: boolean;
  devices?: DeviceProvider;
  onRerun?: (name: string) => void;
}

export interface Triaged {
  triage: Triage;
  runFolder: string;
  stored: StoredRun;
  /** Why the question has no answer. */
  unanswered?: string;
}

interface Inquest extends RerunOptions, Pick<TriageOptions, 'onRerun'> {
  stored: StoredRun;
  runFolder: string;
  earlier: Attempt[];
  mostReruns: number;
  /** Starts the settings' `web-server`, the first time. */
  serve(bundle: Bundle): Promise<unknown>;
}

const longestQuestion = 2000;
const mostQuestions = 100;
// A suite that is down as a whole must not be run all over again.
const mostRerunTests = 20;

const rerunFolder = (runFolder: string, position: number, turn: number): string =>
  join(runFolder, 'reruns', `${position + 1}-${turn + 1}`);

function whyNoRerun({ stored, env }: Inquest, { position }: Attempt): string | undefined {
  const test = stored.bundle?.tests[position];
  if (!test) return "the run's folder no longer has its steps";
  if (test.noRerun) return 'it has `rerun: false`';
  const unset = test.secretNames.find((name) => !env[name]);
  return unset && `the secret ${unset} is not set`;
}

/** Reruns are kept in the run's folder, so that each is made once. They go on until the cause is certain. */
async function investigate(inquest: Inquest, failure: Attempt): Promise<{ dossier: Dossier; notes: string[] }> {
  const { stored, runFolder, mostReruns } = inquest;
  const known = {
    earlier: inquest.earlier.filter(({ test }) => isSameTest(test, failure.test)),
    beside: stored.attempts.filter((other) => other !== failure),
    reruns: [] as Attempt[],
  };
  for (let turn = 0; ; turn++) {
    const dossier = await gather(failure, known);
    const into = rerunFolder(runFolder, failure.position, turn);
    if (!existsSync(join(into, 'run.json'))) {
      const isSettled =
        turn > 0 &&
        (sortLocally(dossier).confidence === 'certain' || known.reruns.at(-1)?.test.verdict === Verdict.PASSED);
      if (turn >= mostReruns || isSettled) return { dossier, notes: [] };
      const [whyNot, { bundle, artifacts }] = [whyNoRerun(inquest, failure), stored];
      const test = bundle?.tests[failure.position];
      if (whyNot || !bundle || !test) return { dossier, notes: [`It was not rerun, because ${whyNot}.`] };
      await inquest.serve(bundle);
      inquest.onRerun?.(test.name);
      await rerun(upToFailure(test, failure.test), { bundle, artifacts }, into, inquest);
    }
    known.reruns.push(...(await readAttempts(into)).attempts);
  }
}

function describe(dossier: Dossier, runFolder: string, notes: string[]): SortedFailure {
  const {
    failure,
    lastPass,
    streak: [first = failure],
    alike,
    reruns,
  } = dossier;
  const { name, location } = failure.test;
  return {
    ...{ test: failure.position + 1, name, variant: caseOf(failure.test), file: location?.file ?? '' },
    ...sortLocally(dossier),
    by: 'evidence',
    lastPass: lastPass && { run: lastPass.runId, build: lastPass.build },
    firstFailure: { run: first.runId, build: first.build },
    alike: alike.map(({ test }) => test.name),
    reruns: reruns.map(({ attempt }, turn) => ({
      verdict: Verdict[attempt.test.verdict].toLowerCase(),
      folder: rerunFolder(runFolder, failure.position, turn),
    })),
    evidence: evidenceIn(dossier),
    notes,
  };
}

/** Changes `sorted`, and answers with the number of calls. A model's earlier word on the same evidence stands. */
async function settleDoubt(
  sorted: SortedFailure,
  dossier: Dossier,
  kept: Triage | undefined,
  model: Model,
  signal: AbortSignal,
): Promise<number> {
  if (sorted.confidence === 'certain') return 0;
  const before = kept?.failures.find(
    ({ test, by, evidence }) =>
      test === sorted.test && by === 'model' && JSON.stringify(evidence) === JSON.stringify(sorted.evidence),
  );
  const { value, fault, calls } = before ? { value: before, calls: [] } : await secondOpinion(model, dossier, signal);
  if (value) Object.assign(sorted, { cause: value.cause, confidence: value.confidence, why: value.why, by: 'model' });
  else if (fault?.kind === ModelFaultKind.NOT_CONFIGURED)
    sorted.notes.push('No model is set, so the words on the screen were not read.');
  else sorted.notes.push(`The model gave no opinion: ${fault?.message}`);
  return calls.length;
}

/** Sorts each failure of a run, answers the question if there is one, and keeps both in the run's folder. */
export async function triageRun(options: TriageOptions): Promise<Triaged> {
  const { folder, env, interruption, onRerun } = options;
  const question = options.question?.trim();
  if (question !== undefined && (question === '' || question.length > longestQuestion))
    throw new BadInput(`a question must have from 1 to ${longestQuestion} characters`);
  const runFolder = await findRun(folder, options.run);
  const [stored, settings] = [await readAttempts(runFolder), await loadSettings({ folder, env })];
  const kept = options.again ? undefined : await readTriage(runFolder);
  if (options.again) await rm(join(runFolder, 'reruns'), { recursive: true, force: true });
  const model = createModel(ModelRole.REASONER_ROLE, settings.models.reasoner);
  const devices = options.devices ?? createLocalDevices(settings);
  let serving: ReturnType<typeof startWebServers> | undefined;
  const serve = (bundle: Bundle): Promise<unknown> => {
    // The run may have had `--url`, so its tests' own addresses say whether they need the servers.
    serving ??= startWebServers(settings, bundle, { folder, env, interruption, stream: process.stderr, url: '' });
    return serving;
  };
  const shared = {
    serve,
    folder,
    settings,
    env,
    devices,
    interruption,
    onRerun,
    stored,
    runFolder,
    earlier: await attemptsBefore(runFolder, stored.run),
  };

  const triage: Triage = {
    version: 1,
    run: stored.run.id,
    modelCalls: kept?.modelCalls ?? 0,
    failures: [],
    questions: kept?.questions ?? [],
  };
  const dossiers: Dossier[] = [];
  try {
    for (const failure of stored.attempts.filter(({ test }) => test.verdict !== Verdict.PASSED && !test.exploration)) {
      const mostReruns = dossiers.length < mostRerunTests ? (options.reruns ?? (kept ? 0 : 2)) : 0;
      const { dossier, notes } = await investigate({ ...shared, mostReruns }, failure);
      const sorted = describe(dossier, runFolder, notes);
      triage.modelCalls += await settleDoubt(sorted, dossier, kept, model, interruption);
      triage.failures.push(sorted);
      dossiers.push(dossier);
    }
  } finally {
    await Promise.all([
      devices.close(),
      serving?.then(
        (stop) => stop(),
        () => undefined,
      ),
    ]);
  }

  let unanswered: string | undefined;
  if (question) {
    const { tests, passed, failed, inconclusive } = summarize(stored.run);
    const summary = `Run ${stored.run.id} had ${tests} tests: ${passed} passed, ${failed} failed and ${inconclusive} were inconclusive.`;
    const failures = dossiers.flatMap((dossier, at) =>
      triage.failures[at] ? { ...triage.failures[at], dossier } : [],
    );
    const passing = stored.run.tests.filter(({ verdict }) => verdict === Verdict.PASSED);
    const { value, fault, calls } = await answerQuestion(
      model,
      question,
      { failures, summary, passed: passing.map(testTitle), earlier: triage.questions },
      interruption,
    );
    triage.modelCalls += calls.length;
    if (value) triage.questions = [...triage.questions, { question, ...value }].slice(-mostQuestions);
    unanswered = fault?.message;
  }
  await writeTriage(runFolder, triage);
  return { triage, runFolder, stored, unanswered };
}

/** Makes a failure a golden case on which the agent must not raise an alarm. Undefined if that adds nothing. */
export async function addFalseAlarm(
  { run, artifacts }: StoredRun,
  { test, by }: SortedFailure,
  dataset: string,
): Promise<GoldenCase | undefined> {
  const choice = { tags: ['agent-error'], test: test - 1, falseAlarm: true, by: `triage (${by})` };
  return (await addCases(await freezeRun(run, artifacts, choice), artifacts, new Dataset(dataset)))[0];
}
