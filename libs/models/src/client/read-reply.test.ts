import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { readReply } from './read-reply.ts';

const SEEDED = { seed: 3, numRuns: 300 };
const reply = z.object({ reason: z.string(), holds: z.boolean() });
const read = (text: string) => readReply(text, { reply });

const awkward = fc.constantFrom('{', '}', '"', '\\', '\n', '```', '<think>', '</think>', ':', 'a', 'é', ' ');
const replies = fc.record({ reason: fc.string({ unit: awkward }), holds: fc.boolean() }, { noNullPrototype: true });
const wrappers = fc.constantFrom<(json: string) => string>(
  (json) => json,
  (json) => `\`\`\`json\n${json}\n\`\`\``,
  (json) => `The 5" label shows \${name}, so:\n${json}\nThat's all.`,
  (json) => `<think>Maybe {"reason": "draft", "holds": true}, or {</think>${json}`,
  (json) => `Maybe {"reason": "draft", "holds": true}\n</think>\n\n${json}`,
  (json) => `Given {"page": 1}: ${json}`,
  (json) => `${json} Again: ${json}`,
);

it('reads a reply however it is wrapped and whatever its strings hold', () => {
  fc.assert(
    fc.property(replies, wrappers, fc.nat(2), (value, wrap, indent) => {
      expect(read(wrap(JSON.stringify(value, null, indent)))).toEqual({ reply: value });
    }),
    SEEDED,
  );
});

it('reads nothing from a part of a reply, even when an inner object would validate', () => {
  fc.assert(
    fc.property(replies, replies, fc.nat(), (inner, outer, cut) => {
      const json = JSON.stringify({ inner, ...outer });
      expect(read(json.slice(0, cut % json.length))).toHaveProperty('problem');
    }),
    SEEDED,
  );
});

it('never chooses between two answers', () => {
  fc.assert(
    fc.property(replies, (value) => {
      const text = `${JSON.stringify(value)} No, ${JSON.stringify({ ...value, holds: !value.holds })}`;
      expect(read(text)).toEqual({ problem: 'it held several different answers' });
    }),
    SEEDED,
  );
});

it.each([
  '{"reason": "", "holds": true,}',
  "{'reason': '', 'holds': true}",
  '{draft: {"reason": "", "holds": true}}',
  '"draft": {"reason": "", "holds": true}}',
  'Like {"reason": "", "holds": true}. Mine: {"reason": "no", "holds": False}',
  '<think>{"reason": "", "holds": true}',
  '<think>{"reason": "", "holds": true}</think>',
])('does not repair %s', (text) => {
  expect(read(text)).toHaveProperty('problem');
});
