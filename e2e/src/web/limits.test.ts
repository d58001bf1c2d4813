import { createWebDevices } from '@qa-agent/devices/web';
import { describe, expect, onTestFinished, test } from 'vitest';
import { projectWith } from '../harness/project.ts';
import { serve } from '../harness/site.ts';
import { openDevice, patiently, textOn } from './devices.ts';
import { button, runOn } from './steps.ts';

test('a page past the limit is refused, not judged', async () => {
  const site = await serve(`<p>Hello</p><div hidden>${'<i></i>'.repeat(50_000)}</div>`);
  expect(await runOn(site, ['not-see: Absent'])).toMatchObject({
    verdict: 'inconclusive',
    reason: expect.stringContaining('the limit is 50,000'),
  });
});

describe('silence ends the test, with its cause', () => {
  test.for([
    ['a script in a loop', '<button onclick="for (;;);">Go</button>', 'stuck in a loop'],
    ['a server that never answers', '<a href="/never">Go</a>', 'the server did not answer'],
  ])('%s', async ([, html, cause]) => {
    const site = await serve({ '/': html, '/never': () => undefined });
    const devices = createWebDevices({ programs: {}, patienceMs: 8000 });
    onTestFinished(devices.close);
    expect(await projectWith(site.url, ['tap: Go', 'see: Done']).run({ devices })).toMatchObject({
      verdict: 'inconclusive',
      reason: expect.stringContaining(cause),
    });
  });
});

test('a crashed page is logged, shows nothing, and can be opened again', async () => {
  const site = await serve(button('Save'));
  const device = await openDevice(site.url);
  await device.act({ kind: 'open', url: 'chrome://crash' });
  await expect.poll(() => device.logs.crashes, patiently).toEqual([`The page crashed: ${site.url}/`]);
  expect(await textOn(device)).toBe('');
  await device.act({ kind: 'open', url: site.url });
  await expect.poll(() => textOn(device), patiently).toContain('Save');
});

test('a page that was killed is a lost device, and no crash of the app', async () => {
  const device = await openDevice((await serve('Hi')).url);
  await device.act({ kind: 'open', url: 'chrome://kill' }).catch(() => undefined);
  await expect.poll(() => device.observe().catch(String), patiently).toContain('DeviceLost');
  expect(device.logs.crashes).toEqual([]);
});
