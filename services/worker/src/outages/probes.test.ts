import { DeviceLost, serverIsSilent } from '@qa-agent/devices';
import { expect, test, vi } from 'vitest';
import { createProbes } from './probes.ts';

vi.mock('node:timers/promises', () => ({ setTimeout: async () => undefined }));

/** `seen` are the statuses of the pages that a test has loaded on the device. */
function probe(answers, seen = []) {
  const calls = seen.map((status) => ({ kind: 'page', url: '/own', status }));
  const broker = {
    readLogs: async () => ({ logs: { calls } }),
    async perform({ actions }) {
      const url = actions[0].action.value;
      if (answers[url] instanceof Error) throw answers[url];
      calls.push({ kind: 'page', url, status: answers[url] });
      return { records: [{ after: { url } }] };
    },
  };
  return createProbes({ broker }, () => ({})).probeApp('lease', Object.keys(answers), 0);
}

const silence = new DeviceLost(`${serverIsSilent} for 30 s`);

test.each([
  ['never answers', { '/app': silence, '/': silence }, [], '/app: the server did not answer for 30 s'],
  ['has one page that never answers', { '/app': silence, '/': 200 }, [], ''],
  ['has answered a test and the probe only with 404', { '/app': 404, '/': 404 }, [302, 404], '/app gave 404'],
  ['has no front page, before any test', { '/': 404 }, [], ''],
  ['has no front page, and a broken link', { '/': 404 }, [200, 404], ''],
  ['has lost only the page of one test', { '/app': 404, '/': 200 }, [404], ''],
])('what is wrong with an app that %s', async (_, answers, seen, problem) => {
  expect(await probe(answers, seen)).toBe(problem);
});

test('a lost browser says nothing of the app', async () => {
  await expect(probe({ '/': new DeviceLost('the browser tab was killed') })).rejects.toThrow('killed');
});
