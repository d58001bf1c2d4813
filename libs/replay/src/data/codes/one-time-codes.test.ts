import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { findCode } from './find-code.ts';
import { OneTimeCodes } from './one-time-codes.ts';

const find = (message, options = {}) => findCode(message, { after: '', digits: 0, path: '', ...options });

afterEach(() => vi.restoreAllMocks());

test.each([
  ['Your code is 004211. It expires at 12:30 on 2026-01-02.', {}, '004211'],
  ['<style>p{color:#112233}</style><td width="100000"><b>482913</b></td> 482913', {}, '482913'],
  ['Call +441632 or 0163296000. Code: 482913', {}, '482913'],
  ['Order 111111. Your  Code is:\n<b>AB3-9XK</b>.', { after: 'your code is' }, 'AB3-9XK'],
  ['PIN 4821 for order 482913', { digits: 4 }, '4821'],
  ['Your code is 482 913. Call +44 163 296 000.', {}, '482913'],
  ['x7Kp2q', { path: 'code' }, 'x7Kp2q'],
  ['{"code":"482913"}', {}, '482913'],
  ['{"body":"Your code is AB39XK.\\nThanks"}', { after: 'code is' }, 'AB39XK'],
  ['Or open http://app.test/in?t=a1&amp;u=2.', { after: 'Or open' }, 'http://app.test/in?t=a1&u=2'],
  ['Or open: <https://app.test/in/a1>', { after: 'Or open' }, 'https://app.test/in/a1'],
  [
    '{"body":"Or open https:\\/\\/app.test\\/in?t=a1\\u0026u=2\\nBye"}',
    { after: 'Or open' },
    'https://app.test/in?t=a1&u=2',
  ],
])('finds the code in %j', (message, options, code) => {
  expect(find(message, options)).toEqual({ code });
});

test.each([
  ['Order 111111, code 482913', {}, 'more than one'],
  ['null', { path: 'code' }, 'no number of 6 digits'],
  ['pending', { path: 'code' }, 'no number of 6 digits'],
  ['Total 1,482913.50', {}, 'no number'],
  ['Or open jobs://in/a1', { after: 'Or open' }, 'no word after'],
  ['Or open www.app.test/in/a1', { after: 'Or open' }, 'no word after'],
  ['Sent to ada-l@app.test', { after: 'Sent to' }, 'no word after'],
  ['Welcome!', { after: 'code is' }, 'no word after "code is"'],
])('guesses nothing from %j', (message, options, lack) => {
  expect(find(message, options).lack).toContain(lack);
});

test('finds a code among any words', () => {
  const words = fc.stringMatching(/^[a-z .,!\n]{0,80}$/);
  const property = fc.property(words, fc.stringMatching(/^\d{6}$/), words, (before, code, after) => {
    expect(find(`${before} ${code} ${after}`)).toEqual({ code });
  });
  fc.assert(property, { seed: 10 });
});

test('gives the codes of RFC 6238, and a new one if the first ran out before it was typed', async () => {
  const kept = [];
  const codes = new OneTimeCodes({ reveal: String, keepSecret: (_, value) => kept.push(value) });
  const { signal } = new AbortController();
  const now = vi.spyOn(Date, 'now').mockReturnValue(31_000);
  await codes.get({ variable: 'a', totp: 'gezd gnbv gy3t qojq gezd gnbv gy3t qojq' }, 0, signal);
  now.mockReturnValue(1_111_111_111_000);
  await codes.freshen('${secret.code.a}', signal);
  now.mockReturnValue(1_234_567_890_000);
  await codes.freshen('${secret.code.a}', signal);
  expect(kept).toEqual(['287082', '050471']);
  expect(await codes.get({ variable: 'a', totp: 'not a key!' }, 0, signal)).toEqual({
    problem: 'the TOTP key is neither base32 nor an otpauth://totp address',
  });
});
