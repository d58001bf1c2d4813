import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRedactor, redactAcross } from './index.ts';

const seeded = { seed: 18, numRuns: 300 };
const redactorOf = (value) => createRedactor(new Map([['KEY', value]]));
const keys = fc.uint8Array({ minLength: 12, maxLength: 24 }).map((bytes) => {
  // Hashed, since a generator likes rows of zeros, which are no key.
  return createHash('sha256')
    .update(bytes)
    .digest('hex')
    .slice(0, bytes.length * 2);
});

test.each([
  [' promo-zx81kq7w\n', 'Stored PROMO-ZX81KQ7W.', 'Stored ${secret.KEY}.'],
  ['4111111111111111', 'Card 4111 1111 1111 1111', 'Card ${secret.KEY}'],
  ['482913', 'Code 482 913, order 1482 9130', 'Code ${secret.KEY}, order 1482 9130'],
  ['abcd efgh wxyz mnop', 'ABCDEFGHWXYZMNOP', '${secret.KEY}'],
  ['demo_key_9fQ2xLm7Vb4Tz8Rw', 'Stored demo_key_9fQ2xLm7Vb4T****', 'Stored ${secret.KEY.part}****'],
  ['correct horse battery staple', 'correct horse battery st…', '${secret.KEY.part}…'],
])('%j is found in %j', (value, text, redacted) => {
  expect(redactorOf(value)(text)).toBe(redacted);
});

test.each([
  ['correct horse battery staple', 'The correct horse has a battery staple gun'],
  ['ada.lovelace@example.com', 'Ada Lovelace, ada.lovelace, eve.lovelace@example.com'],
  ['demo_key_9fQ2xLm7Vb4Tz8Rw', 'Your demo key ends in z8Rw, and starts with demo_key_'],
  ['http://127.0.0.1:8080/hooks/9fQ2xLm7Vb4T', 'http://127.0.0.1:8080/hooks/'],
  ['standard_user', 'Standard user'],
  ['Summer2024', 'Summer 2024'],
  ['Administrator1!', 'Administrator'],
  ['123456', 'Page 1 2 3 4 5 6 7'],
])('%j is not found in %j', (value, text) => {
  expect(redactorOf(value)(text)).toBe(text);
});

test('any twelve characters of a key are hidden, and never pass for the whole', () => {
  const property = fc.property(keys, fc.nat(11), (key, from) => {
    const fragment = key.slice(from, from + 12);
    fc.pre(/\d.*\d.*\d.*\d.*\d.*\d/.test(fragment));
    expect(redactorOf(key)(`(${fragment}…)`)).toBe('(${secret.KEY.part}…)');
  });
  fc.assert(property, seeded);
});

test('a key is found however it is grouped, in one text or in several', () => {
  const property = fc.property(
    keys,
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom(' ', '-', '\n'),
    (key, size, gap) => {
      const groups = key.toUpperCase().match(new RegExp(`.{1,${size}}`, 'g'));
      expect(redactorOf(key)(`Key ${groups.join(gap)}.`)).toBe('Key ${secret.KEY}.');
      const parts = groups.map((_, at) => (at === 0 ? '${secret.KEY}' : '${secret.KEY.part}'));
      expect(redactAcross(['Key', ...groups, 'Copy'], redactorOf(`${key}\n`))).toEqual([
        undefined,
        ...parts,
        undefined,
      ]);
    },
  );
  fc.assert(property, seeded);
});

test('a secret is found in base64 and base64url, whatever stands before it', () => {
  const secrets = fc.string({ unit: 'grapheme', minLength: 6 }).map((middle) => `zq${middle}qz`);
  const encodings = fc.constantFrom('base64', 'base64url');
  const property = fc.property(secrets, fc.string(), fc.string(), encodings, (secret, before, after, encoding) => {
    const redacted = redactorOf(secret)(Buffer.from(before + secret + after).toString(encoding));
    const rest = redacted.replace('${secret.KEY}', '').replace(/[=_-]/g, '');
    expect(rest.length).toBeLessThanOrEqual(((before.length + after.length) * 4) / 3 + 4);
  });
  fc.assert(property, seeded);
});
