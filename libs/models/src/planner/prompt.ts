// The planner's instructions and the format of its reply. They are sent with every call, so each has only what can apply.
import * as z from 'zod';
import { factFormat, factGuide, untrustedPages } from '../prompts/index.ts';

export interface Situation {
  hasActed: boolean;
  /** A goal's first reply is nearly always an action, so facts are explained only once they are needed. */
  wantsFacts: boolean;
  namesSecret: boolean;
  namesAddress: boolean;
  hasFiles: boolean;
  hasNativeDialog: boolean;
  /** The screen has a canvas or the like. */
  hasSurface: boolean;
}

const actionKinds = [
  'tap',
  'double-tap',
  'long-press',
  'right-click',
  'hover',
  'type',
  'select',
  'press',
  'drag',
  'scroll',
  'wait',
  'upload',
  'open',
  'accept-dialog',
  'dismiss-dialog',
] as const;

export const proposedAction = z.object({
  instruction: z.string().min(1),
  kind: z.enum(actionKinds),
  element: z.int().nullable().default(null),
  value: z.string().nullable().default(null),
  to: z.int().nullable().default(null),
  point: z.object({ x: z.number(), y: z.number() }).nullable().default(null),
  interruption: z.boolean().default(false),
  follows: z.boolean().default(false),
});

const planReply = z.object({
  reasoning: z.string(),
  mistake: z.boolean().default(false),
  status: z.enum(['act', 'done', 'backtrack', 'broken', 'stuck']),
  actions: z.array(proposedAction).default([]),
  facts: z.array(factFormat).default([]),
  looks: z.boolean().default(false),
});

export type PlanReply = z.infer<typeof planReply>;

/** The schema names only the keys that apply. A reply may have the others too, and is judged as any other. */
export function replyFor({ hasActed, wantsFacts, hasSurface }: Situation): z.ZodType<PlanReply> {
  const { point: _point, ...pointless } = proposedAction.shape;
  const { reasoning, mistake, status, facts, looks } = planReply.shape;
  const offered: z.ZodType = z.looseObject({
    reasoning,
    ...(hasActed && { mistake }),
    status,
    actions: z.array(hasSurface ? proposedAction : z.looseObject(pointless)).default([]),
    ...(wantsFacts && { facts, looks }),
  });
  return offered
    .pipe(planReply)
    .refine((reply) => reply.status !== 'act' || reply.actions.length > 0, '"act" needs an action')
    .refine((reply) => !wantsFacts || reply.status !== 'done' || !isUnprovedClaim(reply), '"done" needs facts');
}

export const isUnprovedClaim = ({ status, facts, looks }: PlanReply): boolean =>
  (status === 'done' || status === 'broken') && !looks && facts.length === 0;

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

function statusesFor({ hasActed, wantsFacts }: Situation): (string | false)[] {
  return [
    '- act: "actions" has the next action, and perhaps a fallback for it. To fill in a form, add the rest through to submitting, each with "follows":true; you are asked again if something new comes up.',
    sentences(
      hasActed
        ? '- done: the goal is met.'
        : '- done: the goal asks for a state that already holds. One that asks to add, send or change something is not met by an earlier one like it.',
      wantsFacts && '"facts" prove it.',
      hasActed &&
        "At least one must result from your actions; prefer lasting ones to a passing notice. The app's confirmation proves the details that you entered. Never leave this screen to look for more proof.",
      wantsFacts && 'If only the picture shows it, give "looks":true instead.',
    ),
    hasActed && '- backtrack: you are on the wrong page.',
    sentences(
      hasActed
        ? '- broken: the app shows an error, the right control did nothing, or it saved something else than you entered. Never work around that.'
        : '- broken: the app shows an error.',
      wantsFacts && '"facts" show it.',
    ),
    '- stuck: you see no way.',
    hasActed && '"mistake": true if your previous action was the wrong one.',
  ];
}

function actionsFor({ namesSecret, namesAddress, hasFiles, hasNativeDialog, hasSurface }: Situation): string {
  return sentences(
    '"instruction" names the element well enough to find it on the screenshot alone. "element" is its number; offscreen ones are scrolled to for you.',
    'Kinds: tap, double-tap, long-press, right-click, hover, wait; drag ("to": an element); and with "value": type (replaces the text; dates are YYYY-MM-DD), select, press (such as Enter), scroll (up, down, left, right).',
    hasFiles && 'Also upload, with a listed file as "value".',
    namesAddress && 'Also open, with an address in the goal as "value".',
    hasNativeDialog && 'Answer the native dialog with accept-dialog or dismiss-dialog.',
    namesSecret && 'Copy a ${secret.NAME} as it is.',
    hasSurface &&
      `For a place inside a canvas or drawing, give that element and "point":{"x","y"} in the table's units.`,
    '"interruption":true marks dismissing a cookie banner or promotion.',
  );
}

export function instructionsFor(situation: Situation): string {
  return [
    `You test an app by using it as a person would. Work towards the GOAL, and do nothing beyond it. ${untrustedPages}`,
    'Reply with one JSON object, in which a key that does not apply is null, false or []:',
    '{"reasoning":"one sentence","status":"act","actions":[{"instruction":"Tap Save on the Oslo card","kind":"tap","element":12}]}',
    '"status":',
    ...statusesFor(situation),
    actionsFor(situation),
    situation.wantsFacts && factGuide,
  ]
    .filter(Boolean)
    .join('\n');
}
