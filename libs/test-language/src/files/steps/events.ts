import type { MessageInitShape } from '@bufbuild/protobuf';
import type { PropertyRuleSchema } from '@qa-agent/proto';
import * as z from 'zod';
import { flag, list, named, section, text, words } from '../fields.ts';
import { type StepKind, stepKind } from './step-kind.ts';

type Rule = MessageInitShape<typeof PropertyRuleSchema>['rule'];

const mostEvents = 100;

const pattern = words.refine((source) => {
  try {
    return new RegExp(source.replace(/\$\{[^}]*\}/g, 'x'), 'u') instanceof RegExp;
  } catch {
    return false;
  }
}, 'must be a regular expression');

const rule = z.union(
  [
    text.transform((value): Rule => ({ case: 'equals', value })),
    section({ matches: pattern }).transform(({ matches }): Rule => ({ case: 'matches', value: matches })),
    section({ present: flag }).transform(({ present }): Rule => ({ case: 'present', value: present })),
  ],
  'must be a value, { matches: a regular expression } or { present: true or false }; name a nested property as a.b',
);

const event = section({
  name: words,
  properties: named(words, rule).optional(),
  count: text
    .regex(/^\d{1,6}$/, 'must be a whole number')
    .transform(Number)
    .optional()
    .describe('Exactly this many times; 0 means never. By default, at least once.'),
});

export const eventKinds: StepKind[] = [
  stepKind(
    { events: list(event).describe('Analytics events that must have fired, in this order.') },
    ({ events }, { refuse }) => {
      if (events.length === 0 || events.length > mostEvents)
        return refuse('events', `"events" takes 1 to ${mostEvents} events, such as { name: job_saved }`);
      const expected = events.map(({ name, count, properties = {} }) => ({
        name,
        count,
        properties: Object.entries(properties).map(([path, rule]) => ({ path, rule })),
      }));
      return { case: 'events', value: { events: expected } };
    },
    { exact: false },
  ),
];
