// Carries out a person's input as a test's step would be, so that a recording and its replay cannot disagree.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type ActionRecord,
  Affordance,
  CheckRequestSchema,
  type Element,
  type Fact,
  PathActionSchema,
  type Pointer,
  RecordedEventSchema,
  type Screen,
  Source,
} from '@qa-agent/proto';
import { elementAt, factInWords, isControl } from '@qa-agent/screen';
import { performOne } from '../act/perform-one.ts';
import { check } from '../check/check.ts';
import type { Lease } from '../lease/lease.ts';
import { Declined } from './declined.ts';
import type { Intent, Pointed } from './pointed-action.ts';
import { identityOf, type Take } from './tape.ts';

// The person can see the element, so there is little to wait for.
const actionTimeoutMs = 2000;
const checkTimeoutMs = 500;
// An action that is cut short has an unknown outcome.
const never = new AbortController().signal;

export function locate(screen: Screen, documentId: string, pointer: Pointer | undefined): Pointed | undefined {
  if (!pointer) return undefined;
  const index = screen.documentId === documentId ? screen.elements.findIndex(({ ref }) => ref === pointer.ref) : -1;
  if (index < 0) throw new Declined('The screen changed before that arrived, so nothing was done.');
  return { index, at: pointer.at };
}

const scrollsOf = ({ elements }: Screen): string =>
  elements.flatMap(({ scroll }) => (scroll ? [scroll.x, scroll.y] : [])).join();

async function didNothing(lease: Lease, before: Screen, record: ActionRecord, element?: Element): Promise<boolean> {
  const { action, effect } = record;
  if (effect?.changed || effect?.requested) return false;
  if (action?.kind === ActionKind.SCROLL)
    return !lease.target.mobile && scrollsOf(await lease.look()) === scrollsOf(before);
  // A character that nothing took may be part of a password that missed its field.
  if (action?.kind === ActionKind.PRESS) return /^(Shift\+)?.$/u.test(action.value);
  if (!record.idle || !element) return false;
  return element.accepts.includes(Affordance.EDITABLE) || !(isControl(element) || element.role === 'canvas');
}

/** Undefined for an action that did nothing and that nobody would want replayed. */
export async function takeAction(
  lease: Lease,
  id: string,
  screen: Screen,
  pointed: Pointed | undefined,
  { action, exact, byLabel, warning }: Intent,
): Promise<Take | undefined> {
  const step = create(PathActionSchema, { action });
  const order = { id, source: Source.EXACT, variableValues: [] };
  const { record, miss } = await performOne(lease, step, order, { timeoutMs: actionTimeoutMs, signal: never });
  if (!record) throw new Declined(`Nothing was done: ${miss?.message}.`);
  const element = pointed && elementAt(screen, pointed.index);
  if (await didNothing(lease, screen, record, element)) return undefined;

  const { description, effect, before, bounds, idle } = record;
  const isField = element?.accepts.includes(Affordance.EDITABLE) === true;
  const movesFocus =
    action.kind === ActionKind.TAP ? isField : action.kind === ActionKind.PRESS && /Tab$/.test(action.value);
  const doubt = miss
    ? `A run would stop here: ${miss.message}.`
    : idle && !movesFocus
      ? 'It changed nothing on screen.'
      : '';
  const event = create(RecordedEventSchema, {
    description,
    what: { case: 'acted', value: { action: byLabel ? exact : record.action, effect } },
    exact,
    screen: before,
    bounds,
    warning: warning || doubt,
  });
  const onlyFocused = movesFocus && !effect?.appeared.length && !effect?.requested;
  return { event, element: element && identityOf(screen, element.ref), onlyFocused };
}

export async function takeCheck(lease: Lease, screen: Screen, pointed: Pointed | undefined, fact: Fact): Promise<Take> {
  const request = { proof: { facts: [fact] }, source: Source.EXACT, timeoutMs: checkTimeoutMs };
  const checked = await check(lease, create(CheckRequestSchema, request), never);
  if (!checked.holds) throw new Declined(`That check does not hold now: ${checked.facts[0]?.observed}.`);
  const element = pointed && elementAt(screen, pointed.index);
  const event = create(RecordedEventSchema, {
    description: `check that ${factInWords(fact)}`,
    what: { case: 'checked', value: fact },
    screen: checked.screen,
    bounds: element?.bounds,
  });
  return { event, element: element && identityOf(screen, element.ref) };
}
