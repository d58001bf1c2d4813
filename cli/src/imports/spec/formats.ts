// The options of the fixture and its steps, as they are checked.
import * as z from 'zod';
import type { QaOptions } from '../options.ts';
import type { GoalOptions } from '../qa.ts';

const values = {
  vars: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()], 'must be text or a number')).optional(),
  secrets: z.record(z.string().regex(/^[\p{L}\p{N}_-]+$/u), z.string('is not set').min(1, 'is empty')).optional(),
};

export const optionsFormat = z.strictObject({
  ...values,
  folder: z.string().optional(),
  target: z.string().optional(),
  frozen: z.boolean().optional(),
  accept: z.boolean().optional(),
} satisfies Record<keyof QaOptions, z.ZodType>);

const goalFormat = z.strictObject({
  ...values,
  timeout: z.number().positive().optional(),
  page: z.object({ context: z.function() }, 'must be a Playwright page').optional(),
  via: z.array(z.unknown()).optional(),
  expectError: z.int().optional(),
} satisfies Record<keyof GoalOptions, z.ZodType>);

export const stepFormats = { do: goalFormat, expect: goalFormat.omit({ via: true, expectError: true }) };
