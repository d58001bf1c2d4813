import type { MessageInitShape } from '@bufbuild/protobuf';
import { ActionKind, type ActionSchema } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import * as z from 'zod';
import { duration, expectedError, flag, oneOf, type Section, text, words } from '../fields.ts';
import { pageOrLink } from '../urls.ts';
import { element, type Named, naming, nth, place } from './elements.ts';
import { type StepContext, type StepKind, stepKind } from './step-kind.ts';

type ActionFields = Omit<MessageInitShape<typeof ActionSchema>, '$typeName' | '$unknown'>;

const directions = ['down', 'up', 'left', 'right', 'top', 'bottom'];
const optional = flag.optional().describe('Skip the action if its element is not there.');
const after = duration.optional().describe('In a sequence: how long after the previous action to send this one.');

const narrowing = { in: place, nth };
const files = z.union(
  [words, z.array(words).min(1, 'must name at least one file')],
  'must be a file, or a list of files',
);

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

function alone(verb: string, kind: ActionKind): StepKind {
  const nothing = text.refine((value) => /^(true)?$/i.test(value), `takes no value; write "- ${verb}"`);
  return action({ [verb]: nothing }, () => ({ kind }), true);
}

function onElement(verb: string, kind: ActionKind): StepKind {
  return action({ [verb]: element, ...narrowing }, (step) => ({
    kind,
    element: naming(Reflect.get(step, verb), step),
  }));
}

/** Without `into`, keys go to the field that has the focus. */
function keystrokes(
  kind: ActionKind,
  value: string,
  step: { into?: Named; in?: Named; nth?: number },
  { refuse }: StepContext,
): ActionFields | undefined {
  if (step.into) return { kind, value, element: naming(step.into, step) };
  if (step.nth) return refuse('nth', '"nth" narrows "into", which is missing');
  return step.in ? refuse('in', '"in" narrows "into", which is missing') : { kind, value };
}

export const actionKinds: StepKind[] = [
  action({ open: pageOrLink }, (step) => ({ kind: ActionKind.OPEN, value: step.open })),
  alone('back', ActionKind.BACK),
  alone('reload', ActionKind.RELOAD),
  onElement('tap', ActionKind.TAP),
  onElement('double-tap', ActionKind.DOUBLE_TAP),
  onElement('long-press', ActionKind.LONG_PRESS),
  onElement('right-click', ActionKind.RIGHT_CLICK),
  onElement('hover', ActionKind.HOVER),
  action({ type: text, into: element.optional(), ...narrowing }, (step, context) =>
    keystrokes(ActionKind.TYPE, step.type, step, context),
  ),
  action({ select: words, from: element, ...narrowing }, (step) => ({
    kind: ActionKind.SELECT,
    value: step.select,
    element: naming(step.from, step),
  })),
  action({ press: words, into: element.optional(), ...narrowing }, (step, context) =>
    keystrokes(ActionKind.PRESS, step.press, step, context),
  ),
  action({ upload: files, into: element, ...narrowing }, (step, { script, source }) => {
    const given = source.closest('upload');
    const [value, ...moreFiles] = (given.scalar ? [given] : given.items).map((file) => literal(script.attach(file)));
    return { kind: ActionKind.UPLOAD, value, moreFiles, element: naming(step.into, step) };
  }),
  action({ drag: element, to: element, ...narrowing, 'to-in': place }, (step) => ({
    kind: ActionKind.DRAG,
    element: naming(step.drag, step),
    destination: naming(step.to, { in: step['to-in'] }),
  })),
  action(
    { scroll: text.trim().describe(`${directions.join(', ')}, or an element to scroll to.`), in: place },
    (step) => {
      const direction = step.scroll.toLowerCase() || 'down';
      return directions.includes(direction)
        ? { kind: ActionKind.SCROLL, value: direction, element: step.in && naming(undefined, step) }
        : { kind: ActionKind.SCROLL, element: naming({ text: step.scroll, selects: false }, step) };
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
