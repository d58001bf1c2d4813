import type { MessageInitShape } from '@bufbuild/protobuf';
import { ActionKind, type ActionSchema } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import type { z } from 'zod';
import { duration, expectedError, flag, oneOf, type Section, text, within, words } from '../fields.ts';
import { pageOrLink } from '../urls.ts';
import { type StepContext, type StepKind, stepKind } from './step-kind.ts';

type ActionFields = Omit<MessageInitShape<typeof ActionSchema>, '$typeName' | '$unknown'>;

const directions = ['down', 'up', 'left', 'right', 'top', 'bottom'];
const optional = flag.optional().describe('Skip the action if its element is not there.');
const after = duration.optional().describe('In a sequence: how long after the previous action to send this one.');

function action<Shape extends z.ZodRawShape>(
  shape: Shape,
  build: (step: Section<Shape>, context: StepContext) => ActionFields | undefined,
  bare: boolean = false,
): StepKind {
  return stepKind(
    { ...shape, optional, after, 'expect-error': expectedError },
    (step, context) => {
      const fields = build(step as Section<Shape>, context);
      const given = step as { optional?: boolean; after?: number };
      return fields && { case: 'action', value: { ...fields, optional: given.optional, delayMs: given.after } };
    },
    { exact: true, bare },
  );
}

function onElement(verb: string, kind: ActionKind): StepKind {
  return action({ [verb]: words, in: within }, (step) => ({ kind, element: { label: step[verb], within: step.in } }));
}

/** Without `into`, keys go to the field that has the focus. */
function keystrokes(
  kind: ActionKind,
  value: string,
  step: { into?: string; in?: string },
  { refuse }: StepContext,
): ActionFields | undefined {
  if (step.into) return { kind, value, element: { label: step.into, within: step.in } };
  return step.in ? refuse('in', '"in" narrows "into", which is missing') : { kind, value };
}

export const actionKinds: StepKind[] = [
  action({ open: pageOrLink }, (step) => ({ kind: ActionKind.OPEN, value: step.open })),
  action(
    { back: text.refine((value) => /^(true)?$/i.test(value), 'takes no value; write "- back"') },
    () => ({ kind: ActionKind.BACK }),
    true,
  ),
  onElement('tap', ActionKind.TAP),
  onElement('double-tap', ActionKind.DOUBLE_TAP),
  onElement('long-press', ActionKind.LONG_PRESS),
  onElement('right-click', ActionKind.RIGHT_CLICK),
  onElement('hover', ActionKind.HOVER),
  action({ type: text, into: words.optional(), in: within }, (step, context) =>
    keystrokes(ActionKind.TYPE, step.type, step, context),
  ),
  action({ select: words, from: words, in: within }, (step) => ({
    kind: ActionKind.SELECT,
    value: step.select,
    element: { label: step.from, within: step.in },
  })),
  action({ press: words, into: words.optional(), in: within }, (step, context) =>
    keystrokes(ActionKind.PRESS, step.press, step, context),
  ),
  action({ upload: words, into: words, in: within }, (step, { script, source }) => ({
    kind: ActionKind.UPLOAD,
    value: literal(script.attach(source.closest('upload'))),
    element: { label: step.into, within: step.in },
  })),
  action({ drag: words, to: words, in: within, 'to-in': within }, (step) => ({
    kind: ActionKind.DRAG,
    element: { label: step.drag, within: step.in },
    destination: { label: step.to, within: step['to-in'] },
  })),
  action(
    { scroll: text.trim().describe(`${directions.join(', ')}, or an element to scroll to.`), in: within },
    (step) => {
      const direction = step.scroll.toLowerCase() || 'down';
      return directions.includes(direction)
        ? { kind: ActionKind.SCROLL, value: direction, element: step.in ? { within: step.in } : undefined }
        : { kind: ActionKind.SCROLL, element: { label: step.scroll, within: step.in } };
    },
    true,
  ),
  onElement('scroll-to', ActionKind.SCROLL),
  action({ dialog: oneOf(['accept', 'dismiss']), answer: text.optional() }, (step, { refuse }) => {
    if (step.dialog === 'accept') return { kind: ActionKind.ACCEPT_DIALOG, value: step.answer };
    return step.answer === undefined
      ? { kind: ActionKind.DISMISS_DIALOG }
      : refuse('answer', '"answer" needs "dialog: accept"');
  }),
];
