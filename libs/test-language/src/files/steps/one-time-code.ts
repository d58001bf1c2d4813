import { flag, positiveInteger, variableName, words } from '../fields.ts';
import { httpFields, readRequest, requestLine } from './data.ts';
import { type StepKind, stepKind } from './step-kind.ts';

const reuse = flag.optional().describe('true if the app takes a code that it has been given before.');

export const codeKinds: StepKind[] = [
  stepKind(
    { totp: words.describe('The shared key, in base32 or as an otpauth:// address.'), as: variableName, reuse },
    (step) => ({ case: 'code', value: { totp: step.totp, variable: step.as, reuse: step.reuse } }),
    { exact: false },
  ),
  stepKind(
    {
      'fetch-code': requestLine.describe('A method and a URL, asked until the reply has a new one-time code.'),
      as: variableName,
      ...httpFields,
      path: words.optional().describe('A dotted path into the JSON reply. Default: the whole reply.'),
      following: words.optional().describe('The code is the first word after this text.'),
      digits: positiveInteger
        .refine((digits) => digits >= 4 && digits <= 12, 'must be from 4 to 12')
        .optional()
        .describe('The code is the only number of this length. Default: 6.'),
      reuse,
    },
    (step, context) => {
      const request = readRequest(step['fetch-code'], step, context);
      const { as: variable, path, following: after, digits, reuse } = step;
      return request && { case: 'code', value: { request, variable, path, after, digits, reuse } };
    },
    { exact: false },
  ),
];
