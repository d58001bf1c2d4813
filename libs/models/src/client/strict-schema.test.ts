import { expect, it } from 'vitest';
import * as z from 'zod';
import { toStrictSchema } from './strict-schema.ts';

const closed = (properties: object) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

it('requires every field, closes every object and uses only common keywords', () => {
  const schema = z.object({
    reason: z.string().min(1).describe('Why').transform(String),
    default: z.int().min(0).nullable().default(null),
    note: z.string().nullable(),
    actions: z.array(
      z.discriminatedUnion('do', [z.object({ do: z.literal('tap') }), z.object({ do: z.literal('back') })]),
    ),
  });
  expect(toStrictSchema(schema)).toEqual(
    closed({
      reason: { type: 'string', description: 'Why' },
      default: { anyOf: [{ type: 'integer', description: 'at least 0' }, { type: 'null' }] },
      note: { anyOf: [{ type: 'string' }, { type: 'null' }] },
      actions: {
        type: 'array',
        items: { anyOf: ['tap', 'back'].map((name) => closed({ do: { type: 'string', enum: [name] } })) },
      },
    }),
  );
});

const nested = (levels: number): z.ZodType => (levels ? z.object({ inner: nested(levels - 1) }) : z.string());
const tree: z.ZodType = z.object({ children: z.array(z.lazy(() => tree)) });

it('allows ten levels', () => {
  expect(toStrictSchema(nested(10))).toBeDefined();
});

it.each([
  ['a union at the root', z.union([z.object({ a: z.string() }), z.object({ b: z.string() })])],
  ['a record', z.object({ a: z.record(z.string(), z.string()) })],
  ['a tuple', z.object({ a: z.tuple([z.number()]) })],
  ['an untyped field', z.object({ a: z.unknown() })],
  ['recursion', tree],
  ['eleven levels', nested(11)],
  ['too many choices', z.object({ a: z.enum(Array.from({ length: 1001 }, (_, index) => `v${index}`)) })],
])('has no schema for %s', (_name, schema) => {
  expect(toStrictSchema(schema)).toBeUndefined();
});
