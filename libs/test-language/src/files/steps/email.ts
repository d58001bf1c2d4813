import { duration, positiveInteger, text, variableName, words } from '../fields.ts';
import { type StepKind, stepKind } from './step-kind.ts';

const usualWaitMs = 30_000;

export const emailKind: StepKind = stepKind(
  {
    email: words
      .refine((to) => /^[^\s"<>,;]+$/.test(to) && /@|\$\{/.test(to), 'must be one address, such as bob@example.com')
      .describe('The address to which an email must have come since the test began.'),
    subject: words.optional().describe('Words of its subject.'),
    contains: words.optional().describe('Words of its text.'),
    follow: text
      .optional()
      .describe('Opens the link with these words, or this part of an address; true for the only link.'),
    as: variableName.optional().describe('Keeps its one-time code.'),
    following: words.optional().describe('The code is the first word after this text.'),
    digits: positiveInteger
      .refine((digits) => digits >= 4 && digits <= 12, 'must be from 4 to 12')
      .optional()
      .describe('The code is the only number of this length. Default: 6.'),
  },
  (step, { source, script, refuse }) => {
    const { email: to, subject, contains, as: variable, following: after, digits } = step;
    if (!variable && (after || digits)) return refuse(after ? 'following' : 'digits', 'a code needs "as", to name it');
    script.emailPlace ??= source.place;
    const follow = /^false$/i.test(step.follow ?? '') ? undefined : step.follow?.trim().replace(/^true$/i, '');
    const waitMs =
      duration.safeParse(source.get('timeout')?.toData()).data ?? Math.max(usualWaitMs, script.project.timeoutMs);
    const code = variable ? { variable, after, digits } : undefined;
    return { case: 'email', value: { to, subject, contains, follow, code, waitMs } };
  },
  { exact: false },
);
