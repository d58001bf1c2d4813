// Steps as a test file would have them, so that whatever an exploration does can be written down as a test.
import { create, type MessageInitShape } from '@bufbuild/protobuf';
import { ActionKind, FactKind, type Step, StepSchema } from '@qa-agent/proto';
import type { Control } from './activities.ts';

// What is not there by now has gone with the state that showed it.
const timeoutMs = 3000;
const heldStatus = 204;

function stepOf(fields: Record<string, string>, body: MessageInitShape<typeof StepSchema>['body']): Step {
  const given = Object.entries(fields).filter(([, value], position) => position === 0 || value !== '');
  const text = given.map(([key, value]) => `${key}: ${value.length > 60 ? `${value.slice(0, 40)}…` : value}`);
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
export const type = (control: Control, value: string): Step => onControl(ActionKind.TYPE, control, value, 'into');
export const select = (control: Control): Step => onControl(ActionKind.SELECT, control, control.option ?? '', 'from');
export const pressEnter = (control: Control): Step => onControl(ActionKind.PRESS, control, 'Enter', 'into');

export const open = (url: string): Step =>
  stepOf({ open: url }, { case: 'action', value: { kind: ActionKind.OPEN, value: url } });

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
export const hold = (method: string): Step =>
  stepOf(
    { mock: `${method} /*`, status: String(heldStatus) },
    { case: 'mock', value: { method, url: '/*', status: heldStatus } },
  );
