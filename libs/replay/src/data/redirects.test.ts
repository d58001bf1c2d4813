import { expect, test } from 'vitest';
import { whyNotDone } from './redirects.ts';

const pages = { '/welcome': '<form><input name=p type="password"></form>' };
const judge = (path, status, location) =>
  whyNotDone(
    { status, url: `https://app.test${path}`, headers: new Headers(location ? { location } : {}) },
    async (url) => new Response(pages[new URL(url).pathname] ?? '<h1>Jobs</h1>'),
  );

test.each([
  ['/jobs', 302, '/jobs/7'],
  ['/jobs', 303, '/jobs'],
  ['/login', 302, '/authors'],
  ['/signup', 303, '/login'],
  ['/logout', 302, '/welcome'],
])('%s answered with %i to %s is done', async (path, status, location) => {
  expect(await judge(path, status, location)).toBeUndefined();
});

test.each([
  ['/jobs', 302, '/users/sign_in', 'a sign-in page'],
  ['/jobs', 303, '/#/login', 'a sign-in page'],
  ['/jobs', 302, '/anmelden?weiter=%2Fjobs', 'a sign-in page'],
  ['/jobs', 302, '/welcome', 'a sign-in page'],
  ['/login', 302, '/login?error', 'a sign-in page'],
  ['/jobs', 302, 'https://id.test/start?client_id=1', 'another site'],
  ['/jobs', 302, '/jobs/', 'not carried out'],
  ['/jobs', 307, '/v2/jobs', 'not carried out'],
  ['/jobs', 302, '', 'no address'],
])('%s answered with %i to %s is not', async (path, status, location, why) => {
  expect(await judge(path, status, location)).toContain(why);
});
