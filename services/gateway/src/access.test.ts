import { roleIn } from '@qa-agent/api';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readAccess } from './access.ts';

const provider = { issuer: 'https://id.example.com', clientId: 'qa', clientSecret: 'never-quoted' };
const accessWith = (oidc) => readAccess(stringify({ version: 1, oidc: { ...provider, people: [], ...oidc } }));

test('gives a person the highest role of the rules that fit, for each project', () => {
  const access = accessWith({
    people: [
      { domain: 'Example.com', role: 'viewer' },
      { group: 'shop-qa', role: 'author', projects: ['shop'] },
      { email: 'Ada@example.com', role: 'admin', projects: ['jobs'] },
    ],
  });
  const rolesOf = (email, ...groups) =>
    ['shop', 'jobs', undefined].map((project) => roleIn(access.rightsOf({ name: '', email, groups }), project));

  expect(rolesOf('ada@example.com', 'shop-qa')).toEqual(['author', 'admin', 'viewer']);
  expect(rolesOf('', 'shop-qa')).toEqual(['author', undefined, undefined]);
  for (const email of ['', 'eve@not-example.com', 'eve@example.com.test'])
    expect(rolesOf(email)).toEqual([undefined, undefined, undefined]);
});

test('refuses a rule that would fit everyone, and a provider without TLS', () => {
  expect(() => accessWith({ people: [{ role: 'admin' }] })).toThrow('exactly one of');
  expect(() => accessWith({ issuer: 'http://localhost.example.com' })).toThrow('must be https');
});
