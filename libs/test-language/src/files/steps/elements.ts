// How a step names an element: by its label, or by a selector where it has none.
import type { MessageInitShape } from '@bufbuild/protobuf';
import type { PickingSchema } from '@qa-agent/proto';
import { selectorName } from '@qa-agent/screen';
import * as z from 'zod';
import { positiveInteger, section, words } from '../fields.ts';

export interface Named {
  text: string;
  selects: boolean;
  nth?: number;
}

const rule =
  'must be text, { test-id: ID } or { css: SELECTOR }; if the text starts with [ or {, or has a colon, put it in quotes';
const selectorFields = { 'test-id': words.optional(), css: words.optional() };

function named(selector: z.ZodType<{ 'test-id'?: string; css?: string; nth?: number }>): z.ZodType<Named> {
  return z
    .union([words, selector.nonoptional()], { error: ({ input }) => (input === undefined ? undefined : rule) })
    .transform((given, context) => {
      if (typeof given === 'string') return { text: given, selects: false };
      const { css, 'test-id': id, nth } = given;
      if (!css && !id) context.addIssue('must not be empty: give a label, a "test-id" or "css"');
      if (css && id) context.addIssue('needs either "test-id" or "css"');
      if ((css ?? id)?.includes('${secret.')) context.addIssue('takes no secret in a selector');
      return { text: selectorName({ by: css ? 'css' : 'test-id', value: css ?? id ?? '' }), selects: true, nth };
    });
}

export const nth = positiveInteger.optional().describe('Which of the elements that fit, from 1.');
export const element = named(section({ ...selectorFields, nth }));
export const place = named(section(selectorFields))
  .optional()
  .describe('Narrows to the row, card, form or dialog that holds this text, or to what a selector matches.');

type Picking = Omit<MessageInitShape<typeof PickingSchema>, '$typeName' | '$unknown'>;

export interface Naming {
  label?: string;
  within?: string;
  picking?: Picking;
}

export function naming(label: Named | undefined, step: { in?: Named; nth?: number }): Naming {
  const picking = { labelSelects: label?.selects, withinSelects: step.in?.selects, nth: label?.nth ?? step.nth };
  return {
    label: label?.text,
    within: step.in?.text,
    picking: Object.values(picking).some(Boolean) ? picking : undefined,
  };
}
