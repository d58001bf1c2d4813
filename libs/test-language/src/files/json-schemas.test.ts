import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import * as z from 'zod';
import { jsonSchemas } from './json-schemas.ts';

const schemas = jsonSchemas();

it.each(Object.keys(schemas))('schema/%s is current; if not, run `npx tsx scripts/write-schema.ts`', async (name) => {
  expect(await readFile(new URL(`../../../../schema/${name}`, import.meta.url), 'utf8')).toBe(schemas[name]);
});

it.each([
  ['test', 'steps: [back, { type: 007, into: 1, optional: true }, { do: A, via: [{ see: 3, count: 2 }] }]', true],
  ['test', 'steps: [{ request: POST /x, json: { a: 1 } }, { back: true }, { use: s, with: { a: 1 } }]', true],
  ['test', 'steps: [{ tap: A, expect-error: 503 }, { do: A, expect-error: "404" }]', true],
  ['test', 'steps: [{ tap: A, expect-error: 200 }]', false],
  ['test', 'steps: [{ see: A, expect-error: 503 }]', false],
  ['test', 'name: A', false],
  ['test', 'steps: [{ tpa: A }]', false],
  ['test', 'steps: [{ select: A }]', false],
  ['test', 'steps: [{ do: A, via: [{ do: B }] }]', false],
  ['skill', '{ inputs: { a: null, b: 1 }, steps: [back] }', true],
  ['settings', '{ workers: 2, targets: { a: { pixel-ratio: 1.5 } } }', true],
  ['settings', 'worker: 2', false],
])('the %s schema on %j gives %s', (kind, yaml, valid) => {
  const schema = z.fromJSONSchema(JSON.parse(schemas[`${kind}.schema.json`]));
  expect(schema.safeParse(parse(yaml)).success).toBe(valid);
});
