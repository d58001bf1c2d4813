import { methodAndPath } from '@qa-agent/api';
import { routes } from '@qa-agent/api/contract';
import { expect, test } from 'vitest';
import { createGateway } from './gateway.ts';

test('serves every route of the contract', () => {
  const served = createGateway({ access: {} }).routes.map(
    ({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`,
  );
  expect(Object.keys(routes).filter((name) => !served.includes(methodAndPath(name).join(' ')))).toEqual([]);
});
