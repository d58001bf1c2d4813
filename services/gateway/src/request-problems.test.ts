import { routes } from '@qa-agent/api/contract';
import { expect, test } from 'vitest';
import { RequestProblems } from './request-problems.ts';

const said = (route, body) => new RequestProblems(routes[route].body.safeParse(body).error).message;

test.for([
  ['PUT gates/{gate}', {}, 'suites is missing'],
  ['PUT gates/{gate}', { suites: [] }, 'suites cannot be empty'],
  ['PUT gates/{gate}', { suites: ['Smoke Tests'] }, 'suites.0 must be lower-case letters, digits and hyphens'],
  ['PUT gates/{gate}', { suites: ['a'], deadlineSeconds: 1e6 }, 'deadlineSeconds must be 86400 at most'],
  ['PUT gates/{gate}', { suites: ['a'], policy: { healed: 'no' } }, 'policy.healed must be one of "block", "allow"'],
  ['PUT limits', { dailyTokens: 1.5, usd: 1 }, 'dailyTokens must be a whole number; the request cannot have "usd"'],
  ['POST pause', { reason: 'x'.repeat(501) }, 'reason must have at most 500 characters'],
  ['POST pause', { suite: 'A' }, 'suite must be lower-case letters, digits and hyphens'],
  ['PUT mutes', { test: 'a', until: 'soon' }, 'until must be a time such as 2030-01-31T06:00:00Z'],
])('%s with %j', ([route, body, words]) => expect(said(route, body)).toBe(words));
