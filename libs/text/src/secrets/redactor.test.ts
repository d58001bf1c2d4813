import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRedactor } from './index.ts';

test('a secret is found as typed, in a URL, in a form and in JSON', () => {
  const secrets = fc.string({ unit: 'grapheme', minLength: 4 }).map((middle) => `zq${middle}qz`);
  fc.assert(
    fc.property(secrets, (secret) => {
      const redact = createRedactor(new Map([['KEY', secret]]));
      for (const spelling of [
        secret,
        encodeURIComponent(secret),
        new URLSearchParams({ k: secret }).toString().slice(2),
        JSON.stringify(secret).slice(1, -1),
      ]) {
        expect(redact(`x=${spelling}!`)).toBe('x=${secret.KEY}!');
      }
    }),
    { seed: 11, numRuns: 200 },
  );
});

test('a short secret is found as a whole word only, and redacting twice changes nothing', () => {
  const redact = createRedactor(
    new Map([
      ['PIN', '1234'],
      ['WORD', 'secret'],
    ]),
  );
  expect(redact(redact('PIN 1234, order 812345'))).toBe('PIN ${secret.PIN}, order 812345');
});
