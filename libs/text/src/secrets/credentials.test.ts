import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankCredentials, createRedactor } from './index.ts';

const redact = createRedactor(new Map());
const base64url = (text) => Buffer.from(text).toString('base64url');
const tokens = fc.stringMatching(/^[A-Za-z0-9]{4,40}$/).map((middle) => `k7Q${middle}x9`);

// The credential stands at the "§".
const addresses = [
  'https://app.test/api/save?access_token=§&page=2',
  'https://app.test/#id_token=§&state=abc',
  'https://app.test/#/reset?resetToken=§',
  'https://s3.test/a.png?X-Amz-Expires=60&X-Amz-Signature=§',
  'https://blob.test/a?sv=2024-01-01&sig=§',
  'https://app.test/callback?code=§',
  'https://app.test/cart;jsessionid=§?x=1',
  'https://maps.test/js?key=§',
  'https://app.test/confirm?token_hash=§&type=email',
  'https://app.test/cb?oauth_verifier=§',
  'https://app.test/in?reset_key=§',
  'https://app.test/in?loginCode=§',
  'wss://app.test/live?apiKey=§',
  'https://app.test/in?user[password]=§',
  'https://ada:§@app.test/',
];
const lines = [
  'sent Bearer § to the API',
  'Authorization: Token §',
  '{"headers":{"Authorization":"Bearer §","accept":"*/*"}}',
  '{authorization: §, accept: json}',
  "{ 'x-api-key': '§' }",
  'X-Api-Key: §',
  'Authorization Token §',
  'token §',
  '[["authorization","Token §"]]',
  '{name: Authorization, value: §}',
  '{"name":"X-Api-Key","value":"§"}',
  'Cookie: §',

  '{user: ada, refresh_token: §}',
  '{"password":"§","user":"ada"}',
  'token: §',
  'Failed to load (https://app.test/a?token=§).',
];

test.each([...addresses, ...lines])('%s', (text) => {
  const property = fc.property(tokens, (token) => {
    expect(redact(text.replace('§', token))).toBe(text.replace('§', 'REDACTED'));
  });
  fc.assert(property, { seed: 18, numRuns: 30 });
});

test('a credential is found under any layers of escaping', () => {
  const inAddress = (text) => `https://sso.test/?redirect=${encodeURIComponent(text)}&lang=en`;
  const layers = fc.array(fc.constantFrom(inAddress, JSON.stringify), { maxLength: 2 });
  const property = fc.property(fc.constantFrom(...addresses, ...lines), layers, tokens, (text, wraps, token) => {
    const wrapped = (value) => wraps.reduce((inner, wrap) => wrap(inner), text.replace('§', value));
    const redacted = redact(wrapped(token));
    expect(redacted).not.toContain(token.slice(2, -1));
    expect(redact(redacted)).toBe(redacted);
  });
  fc.assert(property, { seed: 18, numRuns: 1000 });
});

test.each([
  ['Cookie: theme=dark; sid=abc', 'Cookie: REDACTED'],
  ['set-cookie: sid=abc; Path=/; HttpOnly\nvary: *', 'set-cookie: REDACTED\nvary: *'],
  ['{password: two words, user: ada}', '{password: REDACTED, user: ada}'],
  ['/in?password=abc', '/in?password=REDACTED'],
  ['/cb?code=plainwords&state=x', '/cb?code=REDACTED&state=x'],
  [`as Basic ${btoa('ada:pw-1')}.`, 'as Basic REDACTED.'],
  [`/in/${base64url('{"alg":"HS256"}')}.${base64url('{"sub":"1"}')}.c2ln-x/next`, '/in/REDACTED/next'],
])('%j', (text, blanked) => {
  expect(blankCredentials(text)).toBe(blanked);
});

test.each([
  '/jobs?key=name&code=NO&page_token=CiAKGjBpNDd2Nmp2&nextPageToken=a1B2c3D4e5&token=ETH&signature=false',
  '/cart?code=SUMMER2024&key=PROJ-1234&session=morning&state=CA',
  '/sort?key=createdAt&code=Summer2024&author=ada1985x',
  'Password: required',
  '/list?start_key=a1B2c3D4e5&cursor=a1B2c3D4e5&country_code=NO&promo_code=SUMMER2024&id=a1B2c3D4e5',
  'Token expired, password changed, order a1B2c3D4e5',
  'Password: at least 8 characters',
  "Uncaught SyntaxError: Unexpected token: 'identifier'",
  'Unexpected token \'<\', "<!DOCTYPE "... is not valid JSON',
  'Bearer authentication, Bearer bonds and the Basic subscription',
  'Cookies: we use them',
  '{token: null, credentials: include, tokens: 120000, code: a1B2c3D4}',
  'https://app.test:8080/@ada and ssh://git@host.test/a',
  'Authorization: Bearer ${secret.API}, Cookie: sid=${secret.SID}',
  '/in?token=${token}&password=*',
])('leaves %j alone', (text) => {
  expect(redact(text)).toBe(text);
});

test('a credential that holds a declared secret is blanked whole, and one that is a declared secret is named', () => {
  const withUser = createRedactor(new Map([['USER', 'ada@example.com']]));
  const token = `${base64url('{"alg":"HS256"}')}.${base64url('{"sub":"ada@example.com"}')}.c2lnbmF0dXJl`;
  expect(withUser(`got ${token}`)).toBe('got REDACTED');
  expect(withUser('?password=ada%40example.com')).toBe('?password=${secret.USER}');
});

test('redacting twice changes nothing', () => {
  const both = createRedactor(new Map(Object.entries({ KEY: 'QX7K-M2PD-W9RT', PIN: '1234', WORD: 'red' })));
  const parts = [
    'token',
    'password',
    'Cookie',
    'Bearer ',
    'code',
    '=',
    ': ',
    '"',
    '{',
    '}',
    '&',
    ' ',
    '%3D',
    '://',
    '@',
  ];
  const values = ['QX7K', '-M2PD', 'W9RT', '1234', 'a1B2c3D4', 'REDACTED', '${secret.KEY}', 'eyJhbGciOiJ9.eyJh'];
  const property = fc.property(fc.array(fc.constantFrom(...parts, ...values), { maxLength: 14 }), (some) => {
    const once = both(some.join(''));
    expect(both(once)).toBe(once);
  });
  fc.assert(property, { seed: 18, numRuns: 3000 });
});
