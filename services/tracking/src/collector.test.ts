import { expect, test } from 'vitest';
import { createCollector } from './collector.ts';
import { readWriteKeys } from './write-keys.ts';

test('a write key writes to its own project, and no other', async () => {
  const published = [];
  const collector = createCollector({
    writeKeys: readWriteKeys('first, shop:old,shop: new=,'),
    messaging: { publish: async (subject) => void published.push(subject) },
    onRefused: () => undefined,
  });
  const accepted = [];
  for (const project of ['default', 'shop', 'keyless'])
    for (const query of ['key=first', 'key=old', 'key=new%3D', 'key=', '']) {
      const reply = await collector.request(`/${project}/v1/track?${query}`, { method: 'POST', body: '{"event":"a"}' });
      if (reply.status !== 401) accepted.push(`${project} ${query}`);
    }
  expect(accepted).toEqual(['default key=first', 'shop key=old', 'shop key=new%3D']);
  expect(published).toEqual(['default', 'shop', 'shop'].map((project) => `qa.v1.analytics.${project}`));
});

test.each(['shop:', 'Shop:hush', 'shop:hush blog:hush'])('the list %j is refused, and not quoted', (list) => {
  expect(() => readWriteKeys(list)).toThrow(/^(?!.*hush).*PROJECT:KEY/);
});
