// The building blocks of every file format. Their input is all text, so each says how its text is read.
import { dayMs, millisecondsIn } from '@qa-agent/text/time';
import * as z from 'zod';

const largestInt32 = 2 ** 31 - 1;

export const text = z.string();

export const words = z.string().trim().min(1, 'must not be empty');

export const variableName = z
  .string()
  .refine(
    (name) => /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name),
    'needs a name of letters, digits, "_" and "-" that starts with a letter',
  )
  .refine((name) => name !== 'unique', 'needs another name, because ${unique} is built in');

export function oneOf<const Choice extends string>(choices: readonly Choice[]): z.ZodType<Choice> {
  return z.preprocess((value) => (typeof value === 'string' ? value.toLowerCase() : value), z.enum(choices));
}

export const flag = oneOf(['true', 'false']).transform((value) => value === 'true');

export const positiveInteger = text
  .refine(
    (value) => /^\d+$/.test(value) && Number(value) > 0 && Number(value) <= largestInt32,
    'must be a whole number above 0, in digits only',
  )
  .transform(Number);

/** In milliseconds. */
export const duration = text.transform((value, context) => {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?(ms|s|m|h)?$/.exec(value.toLowerCase()) ?? [];
  const milliseconds = Math.round(Number(amount) * (millisecondsIn[unit] ?? 0));
  if (amount === undefined) context.addIssue('must be a time such as 500ms, 10s or 2m');
  else if (!unit) context.addIssue('needs a unit, as in 500ms, 10s or 2m');
  else if (milliseconds < 1 || milliseconds > dayMs) context.addIssue('must be between 1ms and 24h');
  return milliseconds;
});

function lowerCaseKeys(value: unknown, context: z.RefinementCtx): unknown {
  if (value === '') return {};
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const lowered = new Map<string, unknown>();
  for (const [key, entry] of Object.entries(value)) {
    if (lowered.has(key.toLowerCase()))
      context.addIssue({ code: 'custom', path: [key], message: 'is a duplicate key' });
    lowered.set(key.toLowerCase(), entry);
  }
  return Object.fromEntries(lowered);
}

export type Section<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape, z.core.$strict>>;

/** Keys of ours, in any letter case. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<Section<Shape>> {
  return z.preprocess(lowerCaseKeys, z.strictObject(shape));
}

/** Gives a format from another library, in which the user names no keys, the same leniency at every depth. */
export function inAnyCase<Output>(format: z.ZodType<Output>): z.ZodType<Output> {
  const lower = (value: unknown, context: z.RefinementCtx): unknown => {
    if (typeof value !== 'object' || Array.isArray(value)) return value;
    const entries = Object.entries(lowerCaseKeys(value, context) as object);
    return Object.fromEntries(entries.map(([key, entry]) => [key, lower(entry, context)]));
  };
  return z.preprocess((value, context) => lower(value || {}, context), format);
}

/** Keys that the user names. */
export function named<Value>(
  key: z.ZodType<string, string>,
  value: z.ZodType<Value>,
): z.ZodType<Record<string, Value>> {
  return z.preprocess((input) => (input === '' ? {} : input), z.record(key, value));
}

export function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((input) => (input === '' ? [] : input), z.array(item));
}

export const variables = named(variableName, text);

export const budget = section({
  actions: positiveInteger.optional(),
  time: duration.optional(),
  tokens: positiveInteger.optional(),
}).describe('Limits on one `do` step while a model drives it.');

export const within = words.optional().describe('Narrows to the row, card, form or dialog that holds this text.');

export const expectedError = text
  .trim()
  .regex(/^[45]\d\d$/, 'must be one HTTP status from 400 to 599, such as 503')
  .transform(Number)
  .optional()
  .describe(
    "The HTTP status, from 400 to 599, with which the step's write, or the page that it loads, is meant to fail.",
  );

export const headerName = text.regex(/^[\w!#$%&'*+.^`|~-]+$/, 'is not a valid header name');

export const jsonObject = text.refine((value) => {
  try {
    return JSON.parse(value)?.constructor === Object;
  } catch {
    return false;
  }
}, 'must be a JSON object, in quotes');
