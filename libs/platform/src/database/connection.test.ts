import pg from 'pg';
import { expect, test } from 'vitest';
import { withLibpqTls } from './connection.ts';

const ca = new URL(import.meta.url).pathname;

function checksOf(query, caFile?, env = {}) {
  const { ssl, password } = new pg.Client(withLibpqTls(`postgres://qa:p%40ss@db/qa${query}`, caFile, env));
  expect(password).toBe('p@ss');
  if (!ssl) return 'no TLS';
  return ssl.rejectUnauthorized === false
    ? 'nothing'
    : `${ssl.ca ? 'own' : 'public'} authority${ssl.checkServerIdentity ? '' : ' and name'}`;
}

test.each([
  ['', undefined, 'no TLS'],
  ['?sslmode=disable', ca, 'no TLS'],
  ['?sslmode=require', undefined, 'nothing'],
  ['?sslmode=no-verify', undefined, 'nothing'],
  ['?sslmode=require', ca, 'own authority'],
  [`?sslmode=verify-ca&sslrootcert=${ca}`, undefined, 'own authority'],
  ['?sslmode=verify-ca', undefined, 'public authority and name'],
  ['?sslmode=verify-full', undefined, 'public authority and name'],
  ['?sslrootcert=system', undefined, 'public authority and name'],
  ['', ca, 'own authority and name'],
])('%s with the authority %s checks %s', (query, caFile, checks) => {
  expect(checksOf(query, caFile)).toBe(checks);
});

test('PGSSLMODE fills a gap', () => {
  expect(['', '?sslmode=disable'].map((query) => checksOf(query, undefined, { PGSSLMODE: 'require' }))).toEqual([
    'nothing',
    'no TLS',
  ]);
});
