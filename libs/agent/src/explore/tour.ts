// Replays the project's tests, and takes from each its sign-in, its screens, and what it covers of them.
import {
  ActionKind,
  type ActionRecord,
  Caution,
  type Skill,
  type Step,
  type StepResult,
  Verdict,
} from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import { messageOf } from '../steps/run-steps.ts';
import type { Control, Survey, SurveyRequest } from './activities.ts';
import { openingOf, repeat } from './exact-step.ts';
import type { Expedition } from './expedition.ts';
import { addTest, shortHash } from './known-map.ts';
import { movesOn } from './moves.ts';
import { inSession, type Session } from './session.ts';
import { type Approach, type Start, startOf } from './start.ts';
import { surveyWith } from './walker.ts';

const mostTests = 30;
const mostStopsOfOne = 60;

/** A screen that a test was on. */
interface Stop {
  survey: Survey;
  /** How many of its steps had ended. */
  depth: number;
  /** What it went on to do there. */
  action?: ActionRecord;
  control?: Control;
  hasPassed: boolean;
  isChecked: boolean;
}

/** After such a step the device is not fit to explore: its replies are staged, or it is one of several. */
function spoils({ body }: Step, skills: Record<string, Skill>): boolean {
  if (body.case === 'use') return skills[body.value.skill]?.steps.some((step) => spoils(step, skills)) ?? true;
  return body.case === 'mock' || (body.case === 'action' && body.value.kind === ActionKind.SWITCH_PERSON);
}

async function stopsOf(expedition: Expedition, session: Session): Promise<Stop[]> {
  const stops: Stop[] = [];
  async function look(tested: SurveyRequest['tested'], known: Omit<Stop, 'survey'>): Promise<void> {
    if (stops.length === mostStopsOfOne) return;
    const request = { leaseId: session.run.leaseId, tested, heldMethods: [], openedAtMs: 0 };
    const survey = await surveyWith(expedition, request, stops.at(-1)?.survey);
    stops.push({ ...known, survey, control: survey.controls.find(({ key }) => key === survey.touched) });
  }
  async function lookAt({ actions, check, verdict }: StepResult, depth: number): Promise<void> {
    const hasPassed = verdict === Verdict.PASSED;
    for (const action of actions) {
      const tested = action.before && { screen: action.before, elementIndex: action.elementIndex, facts: [] };
      if (tested) await look(tested, { depth, action, hasPassed, isChecked: false });
    }
    const facts = check?.facts.flatMap(({ fact }) => fact ?? []) ?? [];
    if (check?.screen) await look({ screen: check.screen, facts }, { depth, hasPassed, isChecked: true });
  }
  for (let passed = true; passed && session.depth < session.start.script.length; ) {
    const { depth } = session;
    const ran = await session.advance();
    for (const result of ran.results) await lookAt(result, depth);
    ({ passed } = ran);
  }
  if (session.run.hasOpened && !stops.at(-1)?.isChecked)
    await look(undefined, { depth: session.depth, hasPassed: true, isChecked: false });
  return stops.filter(({ survey }) => !survey.nativeDialog && !survey.screen.url.startsWith('about:'));
}

const asksPassword = ({ survey }: Stop): boolean => survey.controls.some(({ inputType }) => inputType === 'password');

/** Sets the start's `entry` and `who`, and answers with the first stop that is behind its sign-in. */
function findSignIn(start: Start, stops: Stop[], unique: string): number {
  const { script, test } = start;
  const typed = stops.findIndex(({ control }) => control?.inputType === 'password');
  const inside = typed < 0 ? -1 : stops.findIndex((stop, at) => at > typed && !asksPassword(stop));
  const last = stops.slice(0, Math.max(inside, 0)).findLast(({ action }) => action);
  // With no password to go by, whatever a test begins with may be its sign-in.
  const leading = script.findIndex(({ body }, at) => at >= test.setup.length && body.case !== 'use');
  start.entry = Math.max(
    test.setup.length,
    last ? last.depth + 1 : typed >= 0 ? 0 : leading < 0 ? script.length : leading,
  );
  const proof = last
    ? stops
        .slice(0, inside)
        .flatMap(({ action }) => (action?.action?.kind === ActionKind.TYPE ? action.action.value : []))
    : script.slice(0, start.entry).map(({ source }) => source);
  const account = test.target?.account ?? '';
  // A pool lends another account each time.
  const parts = account ? [account] : proof.map((part) => part.replaceAll(unique, ''));
  start.who = parts.length > 0 ? shortHash(parts) : '';
  return last ? inside : stops.findLastIndex(({ depth }) => depth < start.entry) + 1;
}

/** The exploration may do again what a test did, unless that is forbidden or wrote something. */
function borrow({ action, control }: Stop, mayWrite: boolean): Step[] | undefined {
  if (!action?.action || action.action.kind === ActionKind.WAIT || action.action.optional) return [];
  const { sent = [], requestsUnseen } = action.effect ?? {};
  if (control?.refusal || (!mayWrite && (sent.length > 0 || requestsUnseen))) return undefined;
  const step = repeat(action.action, control);
  return step && [step];
}

function chart(expedition: Expedition, start: Start, stops: Stop[], inside: number): void {
  const { run, atlas, known, frontier, home } = expedition;
  const spoiling = start.script.findIndex((step) => spoils(step, run.input.skills));
  const [target, mayWrite] = [run.input.test.target, atlas.map.asked?.allowDestructive ?? false];
  let way: Step[] = [];
  let isWhole = true;
  let inStep: Step[] | undefined = [];
  let last: { stop: Stop; screen: number } | undefined;
  for (const [at, stop] of stops.entries()) {
    const { survey, depth, action, control, hasPassed, isChecked } = stop;
    const taken: Step[] | undefined = last ? borrow(last.stop, mayWrite) : [];
    const { screen: from, documentId } = last?.stop.survey ?? {};
    const hasLeft = from?.url !== survey.screen.url || documentId !== survey.documentId;
    const isOpened = at === inside || (target?.mobile ? at === 0 : hasLeft);
    const opening = openingOf(survey.screen.url, target, run.input.unique);
    isWhole = isOpened || (isWhole && taken !== undefined);
    way = isOpened || !isWhole ? [opening] : [...way, ...(taken ?? [])];
    inStep = last?.stop.depth !== depth ? [] : inStep && taken && [...inStep, ...taken];

    const own = at < inside ? home : start;
    const address = isOpened && !target?.mobile && opening.body.case === 'action' ? opening.body.value.value : '';
    const here = atlas.locate(survey, { who: own.who, address, caution: Caution.CAUTION_UNSPECIFIED });
    const knownAs = (key: string | undefined): ReturnType<typeof known.control> => {
      const found = survey.controls.find((one) => one.key === key);
      return found && known.control(here.idOf(found));
    };
    const used = knownAs(control?.key);
    addTest(here.known.reachedBy, start.name);
    if (hasPassed) addTest(used?.touchedBy, start.name);
    if (hasPassed && action?.action?.kind === ActionKind.PRESS) {
      const focused = last?.stop.control?.key;
      addTest(knownAs(`enter ${control?.key ?? focused}`)?.touchedBy, start.name);
    }
    if (hasPassed && isChecked) addTest(here.known.checkedBy, start.name);
    if (hasPassed) for (const key of survey.checked) addTest(knownAs(key)?.checkedBy, start.name);
    if (used && action?.action?.kind === ActionKind.TAP && (action.contract ?? action.effect)?.changed) {
      const writes = action.contract?.writes ?? action.effect?.sent ?? [];
      Object.assign(used, { workedOn: survey.screen.fingerprint, wrote: writes.length > 0 });
    }
    if (last?.stop.action)
      atlas.addPassage(last.screen, here.screen, last.stop.control?.words ?? literal(last.stop.action.description));
    last = { stop, screen: here.screen };

    if (spoiling >= 0 && (depth >= spoiling || spoiling < start.entry)) continue;
    const trail =
      own === start && inStep && depth >= start.entry && depth > 0 ? { start, depth, steps: inStep } : undefined;
    const approach: Approach = { start: own, way, trail };
    frontier.add(movesOn(survey, here.idOf), { screen: here.screen, scope: survey.scope, approach, isSure: isWhole });
  }
}

/** Those that were replayed longest ago come first. Answers with the starts that can sign in, and with warnings. */
export async function tour(expedition: Expedition): Promise<{ starts: Start[]; warnings: string[] }> {
  const { run, known } = expedition;
  const tests = run.input.test.starts.filter(({ noRerun }) => !noRerun);
  const due = tests.toSorted((a, b) => known.lastReplayOf(a.name) - known.lastReplayOf(b.name)).slice(0, mostTests);
  const [starts, warnings]: [Start[], string[]] = [[], []];
  for (const start of due.map((test) => startOf(test, run.input.test))) {
    await inSession(expedition, start, async (session) => {
      const stops = await stopsOf(expedition, session);
      const problem = session.depth < start.script.length ? session.problem || 'a step did not pass' : '';
      if (problem) warnings.push(`the test "${start.name}" stopped early: ${problem}`);
      known.noteReplay(start.name, problem);
      chart(expedition, start, stops, findSignIn(start, stops, session.run.input.unique));
      const entry = start.script.slice(0, start.entry);
      if (session.depth >= start.entry && stops.length > 0 && !entry.some((step) => spoils(step, run.input.skills)))
        starts.push(start);
    }).catch((error: unknown) => {
      if (run.host.isCancellation(error)) throw error;
      warnings.push(`the test "${start.name}" could not be replayed: ${messageOf(error)}`);
    });
  }
  return { starts, warnings };
}
