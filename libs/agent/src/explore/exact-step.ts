// Steps as a test file would have them, so that whatever an exploration does can be written down as a test.
import { create, type MessageInitShape } from '@bufbuild/protobuf';
import { type Action, ActionKind, FactKind, type Step, StepSchema, type Target } from '@qa-agent/proto';
import { clip } from '@qa-agent/text/clip';
import { generalize, literal } from '@qa-agent/text/templates';
import type { Control } from './activities.ts';
import { heldStatusOf } from './held.ts';
import { originOf } from './start.ts';

// What is not there by now has gone with the state that showed it.
const timeoutMs = 3000;

function stepOf(fields: Record<string, string>, body: MessageInitShape<typeof StepSchema>['body']): Step {
  const given = Object.entries(fields).filter(([, value], position) => position === 0 || value !== '');
  const text = given.map(([key, value]) => `${key}: ${clip(value, 60)}`);
  return create(StepSchema, {
    text: text.join(', '),
    source: JSON.stringify(Object.fromEntries(given)),
    timeoutMs,
    body,
  });
}

/** No exact step can name a control that has only a picture, so there the file has a goal. */
function onControl(kind: ActionKind, { locator, words }: Control, value: string, preposition?: string): Step {
  const verb = ActionKind[kind].toLowerCase();
  const { label, within } = locator;
  const exact = preposition ? { [verb]: value, [preposition]: label, in: within } : { [verb]: label, in: within };
  const goal = { do: preposition ? `${verb} "${value}" ${preposition} the ${words}` : `${verb} the ${words}` };
  return stepOf(label ? exact : goal, { case: 'action', value: { kind, element: locator, value } });
}

export const tap = (control: Control): Step => onControl(ActionKind.TAP, control, '');
export const hover = (control: Control): Step => onControl(ActionKind.HOVER, control, '');
export const type = (control: Control, value: string): Step => onControl(ActionKind.TYPE, control, value, 'into');
export const select = (control: Control): Step => onControl(ActionKind.SELECT, control, control.option ?? '', 'from');
export const pressEnter = (control: Control): Step => onControl(ActionKind.PRESS, control, 'Enter', 'into');

export const open = (url: string): Step =>
  stepOf({ open: url }, { case: 'action', value: { kind: ActionKind.OPEN, value: url } });

export const withUnique = (text: string, unique: string): string =>
  generalize(literal(text), new Map([['unique', unique]]));

/** By its path where that is enough, so that a test with this step can be moved to another server. */
export function openingOf(url: string, target: Target | undefined, unique: string): Step {
  if (target?.mobile) return open('/');
  const origin = originOf(target?.url ?? '');
  const isOwn = url.startsWith(`${origin}/`) && !url.startsWith(`${origin}//`);
  return open(withUnique(isOwn ? url.slice(origin?.length) : url, unique));
}

/** An action of a test as a step of the exploration's, if it is of a kind that the exploration takes. */
export function repeat({ kind, value, element }: Action, control: Control | undefined): Step | undefined {
  if (kind === ActionKind.PRESS && !element)
    return stepOf({ press: value }, { case: 'action', value: { kind, value } });
  if (!control) return undefined;
  if (kind === ActionKind.TAP || kind === ActionKind.HOVER) return onControl(kind, control, '');
  if (kind === ActionKind.TYPE || kind === ActionKind.PRESS) return onControl(kind, control, value, 'into');
  return kind === ActionKind.SELECT ? onControl(kind, control, value, 'from') : undefined;
}

export function answerDialog(accepts: boolean): Step {
  const kind = accepts ? ActionKind.ACCEPT_DIALOG : ActionKind.DISMISS_DIALOG;
  return stepOf({ dialog: accepts ? 'accept' : 'dismiss' }, { case: 'action', value: { kind } });
}

export const see = (text: string): Step =>
  stepOf({ see: text }, { case: 'check', value: { kind: FactKind.SHOWS, text } });
export const notSee = (text: string): Step =>
  stepOf({ 'not-see': text }, { case: 'check', value: { kind: FactKind.LACKS, text } });
export const expect = (sentence: string): Step =>
  stepOf({ expect: sentence }, { case: 'expectation', value: sentence });

/** Keeps every request with this method from its server. */
export function hold(method: string): Step {
  const status = heldStatusOf(method);
  return stepOf(
    { mock: `${method} /*`, status: String(status) },
    { case: 'mock', value: { method, url: '/*', status } },
  );
}

/** Does so too, and tells the app that the request has worked. */
export function holdAsAccepted(method: string): Step {
  return stepOf(
    { mock: `${method} /*`, body: '{}' },
    { case: 'mock', value: { method, url: '/*', status: 200, body: '{}', json: true } },
  );
}
