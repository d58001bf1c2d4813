import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shapeOf } from './body-shape.ts';

const redact = (text: string) => text.replaceAll('hunter22', '${secret.PW}');

test.each([
  [
    '{"name":"Ada","age":36,"tags":["a","b"],"note":null}',
    '{ name: "Ada", age: number, tags: [2 × text], note: null }',
  ],
  ['csrf=abc&pw=hunter22&bio=Hello+from+London', '{ csrf: text, pw: "${secret.PW}", bio: "…London…" }'],
  ['{"bob@example.com":{"id":1},"Zk3q9XbT71mPw5Ls":true}', '{ *: { id: number }, *: boolean }'],
  ['some words', '10 characters of text'],
])('%s', (body, shape) => expect(shapeOf(body, ['Ada', 'London', '${secret.PW}'], redact)).toBe(shape));

test('no value that the test does not name is kept', () => {
  const value = fc.stringMatching(/^v[0-9]{8}$/);
  const body = fc.letrec((tie) => ({
    any: fc.oneof(
      value,
      fc.array(tie('any'), { maxLength: 3 }),
      fc.dictionary(fc.oneof(value, fc.constant('key')), tie('any'), { maxKeys: 3 }),
    ),
  })).any;
  fc.assert(
    fc.property(body, (json) => !/v\d{8}/.test(shapeOf(JSON.stringify(json), ['Ada'], redact))),
    { seed: 1 },
  );
});
