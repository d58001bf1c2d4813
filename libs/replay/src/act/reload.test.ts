import { expect, test } from 'vitest';
import { cameFromForm } from './reload.ts';

test.each([
  ['/order', ['GET /order', 'POST /order'], true],
  ['/order#thanks', ['POST /order'], true],
  ['/order', ['POST /order', 'GET /help'], true],
  ['/order', ['POST /order', 'GET /order'], false],
  ['/orders/7', ['POST /order', 'GET /orders/7'], false],
  ['/report', ['GET /report', 'POST /export'], false],
])('whether %s came from a form after %j', (url, loads, expected) => {
  const calls = loads.map((load) => load.split(' ')).map(([method, url]) => ({ method, url, kind: 'page' }));
  expect(cameFromForm(url, calls, String)).toBe(expected);
});
