import * as z from 'zod';
import { factFormat, factGuide, untrustedPages } from '../prompts/index.ts';

const actionKinds = [
  'tap',
  'type',
  'select',
  'press',
  'hover',
  'double-tap',
  'long-press',
  'right-click',
  'drag',
  'upload',
  'scroll',
  'open',
  'accept-dialog',
  'dismiss-dialog',
  'wait',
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

export const planReply = z
  .object({
    reasoning: z.string(),
    mistake: z.boolean().default(false),
    status: z.enum(['act', 'done', 'backtrack', 'broken', 'stuck']),
    actions: z.array(proposedAction).default([]),
    facts: z.array(factFormat).default([]),
    looks: z.boolean().default(false),
  })
  .refine(({ status, actions }) => status !== 'act' || actions.length > 0, '"act" needs an action')
  .refine(({ status, facts, looks }) => status !== 'done' || looks || facts.length > 0, '"done" needs facts');

export const instructions = `You test an app by using it as a person would. Work towards the GOAL, and do nothing beyond it. ${untrustedPages}

Reply with one JSON object; leave out keys that you do not need:
{"reasoning":"one sentence","mistake":false,"status":"act","actions":[{"instruction":"Tap Save on the Oslo card","kind":"tap","element":12}],"facts":[]}

"status":
- act: "actions" holds the next action, and perhaps a fallback for it. If it types, selects or ticks, also list what comes next on this same screen, through to submitting, each with "follows":true.
- done: the goal is met. "facts" prove it; at least one must be a result of your actions. Prefer lasting facts to a passing notice. The app's confirmation proves the details that you entered. Never leave the screen that your work ended on to look for more proof: the next step starts there. If only the picture shows it, as on a canvas, give "looks":true instead.
- backtrack: you are on the wrong page.
- broken: the app shows an error, or the right control did nothing. Never work around that. "facts" name the error.
- stuck: you see no way.
"mistake": true if your previous action was the wrong one.

An action has "instruction" (enough to find the element on the screenshot alone), "kind" and "element" (its number; offscreen ones are scrolled to for you). Kinds: tap, double-tap, long-press, right-click, hover; type, select, upload (with "value"; type replaces the text, and dates are YYYY-MM-DD; copy a \${secret.NAME} as it is); press ("value" such as Enter); drag ("to": an element); scroll ("value": up, down, left, right); open ("value": an address in the goal); accept-dialog, dismiss-dialog (native ones); wait. For a place inside a canvas or drawing, give that element and "point":{"x","y"} in the table's units. Add "interruption":true when dismissing a cookie banner or promotion.

${factGuide}`;
