// Mutation testing for UI tests: replays a passing test with one fault at a time, to see which it notices.
import type { DeviceProvider } from '@qa-agent/devices';
import { BundleSchema, type Test } from '@qa-agent/proto';
import { bracketedTitle } from '@qa-agent/report';
import { putMessage } from '@qa-agent/storage/artifacts';
import { loadBundle, loadSettings } from '@qa-agent/test-language';
import { withWebServers } from '../ci/web-servers.ts';
import { createLocalDevices } from '../local-devices.ts';
import { createScratchArtifacts } from '../scratch-artifacts.ts';
import { deadControl, lostWrite, refusedWrite } from './action-faults.ts';
import { type Fault, type FaultKind, general } from './fault.ts';
import { type Replay, Replayer, type Stage } from './replayer.ts';
import { replyFaults } from './reply-faults.ts';
import { deedsOf } from './survey.ts';
import { type Finding, hasPassed, tryFault } from './trial.ts';

export interface ChallengeOptions {
  folder: string;
  paths: string[];
  env: Record<string, string | undefined>;
  interruption: AbortSignal;
  /** Gets each line of progress. */
  say(line: string): void;
  tag?: string[];
  name?: string;
  variant?: string[];
  target?: string;
  url?: string;
  headed?: boolean;
  devices?: DeviceProvider;
}

export interface TriedFault {
  test: string;
  fault: string;
  caught: boolean;
  kind: FaultKind;
  /** The step that it is about, and that step's file and line. */
  step: string;
  at: string;
  /** The step that stopped the pass, if it was caught. */
  by?: string;
  /** The check that would notice it, if it was not. */
  check?: string;
}

export interface Challenge {
  faults: TriedFault[];
  /** Tests that cannot be challenged, and faults that showed nothing either way. */
  undecided: { test: string; fault?: string; reason: string }[];
  /** What was left out on purpose. */
  skipped: { test: string; reason: string }[];
}

const resetAdvice = 'Reset its data in `setup` or `teardown`, or use ${unique}';
const marks: Record<Finding['outcome'], string> = {
  caught: 'caught',
  unnoticed: 'NOT NOTICED',
  harmless: 'not shown',
  undecided: 'undecided',
};

/** The most telling first, in case a fault leaves the app's data unfit for the rest. */
async function faultsOf(clean: Replay): Promise<Fault[]> {
  const all = await deedsOf(clean);
  // A skill's sign-in is the same in every test, and none of them is about it.
  const isSigningIn = (skills: string[]): boolean =>
    skills.length > 0 && all.some(({ isSignIn, step }) => isSignIn && step.skills.join() === skills.join());
  const deeds = all.filter(({ step }) => !isSigningIn(step.skills));
  return [
    ...deeds.flatMap((deed, at) => lostWrite(deed, deeds.slice(at + 1), clean)),
    ...(await replyFaults(clean, all)),
    ...deeds.flatMap((deed) => refusedWrite(deed, clean)),
    ...deeds.flatMap((deed) => deadControl(deed, clean)),
  ];
}

const writersIn = async (replay: Replay): Promise<number> =>
  (await deedsOf(replay)).filter(({ writes }) => writes.length > 0).length;

async function challengeTest(
  subject: Test,
  stage: Stage,
  into: Challenge,
  say: ChallengeOptions['say'],
): Promise<void> {
  const test = bracketedTitle(subject);
  const leave = (list: 'undecided' | 'skipped', reason: string): void => {
    into[list].push({ test, reason });
    say(`  ${list === 'skipped' ? 'Skipped' : 'Undecided'}: ${reason}`);
  };
  if (subject.noRerun || subject.skip) return leave('skipped', subject.skip || 'it has `rerun: false`');

  const replayer = new Replayer(subject, stage);
  stage.interruption.throwIfAborted();
  say('  Replaying with no fault…');
  const first = await replayer.replay();
  if (!hasPassed(first))
    return leave('undecided', `it does not pass with no fault and no model: ${first.result.reason}`);
  const clean = await replayer.replay();
  if (!hasPassed(clean))
    return leave('undecided', `it passes once, and not again: ${clean.result.reason}. ${resetAdvice}`);
  if ((await writersIn(clean)) < (await writersIn(first)))
    leave('undecided', `a write that it sends once is not sent again, so it cannot be lost. ${resetAdvice}`);
  if (!clean.seesTraffic) leave('skipped', 'faults in writes and replies, which need a local Chromium');

  const faults = await faultsOf(clean);
  if (faults.length === 0) leave('skipped', 'it presses nothing, and is shown no data that could be changed');
  for (const [at, planted] of faults.entries()) {
    const { kind, text: fault } = planted;
    const { finding, breakage } = await tryFault(planted, (one) => replayer.replay(one));
    say(`  ${`${at + 1}/${faults.length}`.padStart(5)} ${marks[finding.outcome].padEnd(11)} ${fault}`);
    const { text = '', location } = clean.result.steps[planted.step] ?? {};
    const about = { kind, step: general(text, clean.unique), at: `${location?.file}:${location?.line}` };
    if (finding.outcome === 'caught') into.faults.push({ test, fault, caught: true, ...about, by: finding.by });
    if (finding.outcome === 'unnoticed')
      into.faults.push({ test, fault, caught: false, ...about, check: planted.advice });
    if (finding.outcome === 'undecided') into.undecided.push({ test, fault, reason: finding.reason });
    if (!breakage) continue;
    const left = faults.length - at - 1;
    return leave(
      'undecided',
      `with ${left} faults to go, it no longer passes with no fault: ${breakage}. ${resetAdvice}`,
    );
  }
}

/** One test at a time, so that no test's data changes under another's replays. */
export async function challengeTests(options: ChallengeOptions): Promise<Challenge> {
  const { folder, paths, env, interruption, say, target, url } = options;
  const artifacts = createScratchArtifacts();
  const settings = await loadSettings({ folder, env });
  const filter = { tags: options.tag, name: options.name, variant: options.variant };
  const bundle = await loadBundle({ folder, paths, settings, artifacts, env, filter, target, url });
  const challenge: Challenge = { faults: [], undecided: [], skipped: [] };
  const stream = { write: (text: string) => say(text.trimEnd()) };
  await withWebServers(settings, bundle, { ...options, stream }, async () => {
    const bundleKey = await putMessage(artifacts, BundleSchema, bundle);
    const devices = options.devices ?? createLocalDevices(settings, options.headed);
    const stage = { folder, settings, env, devices, interruption, bundleKey, artifacts, skills: bundle.skills };
    for (const test of bundle.tests) {
      if (!interruption.aborted) say(`${bracketedTitle(test)} (${test.location?.file})`);
      await challengeTest(test, stage, challenge, say).catch(async (error) => {
        if (interruption.aborted)
          return challenge.undecided.push({ test: bracketedTitle(test), reason: 'the challenge was interrupted' });
        await devices.close();
        throw error;
      });
    }
    await devices.close();
  });
  return challenge;
}
