import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { TargetSchema } from '@qa-agent/proto';
import { checkGestures, examinePhones, serveGesturePage } from '@qa-agent/runner/phones';
import { loadBundle, loadSettings, targetDefaults } from '@qa-agent/test-language';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createScratchArtifacts } from '../../../libs/runner/src/scratch-artifacts.ts';
import { Project, repository, sharedDevices } from '../harness/project.ts';
import { serve } from '../harness/site.ts';
import { JobsApp } from './rig/jobs-app.ts';

const settingsOf = (phone) =>
  loadSettings({
    folder: new Project({ 'qa-agent.yaml': JSON.stringify({ targets: { a: { phone } } }) }).folder,
    env: {},
  });

async function collect(results) {
  const all = [];
  for await (const result of results) all.push(result);
  return all;
}

describe('inspect', () => {
  test('prints the elements of a dump and how much they cover', async () => {
    const project = new Project({ 'screen.xml': new JobsApp('android').source() });
    const { elements, coverage } = JSON.parse((await project.command('inspect', 'screen.xml', '--json')).stdout);
    expect(elements).toContainEqual(
      expect.objectContaining({
        role: 'button',
        name: '',
        text: 'Account',
        bounds: { x: 40, y: 200, width: 240, height: 80 },
      }),
    );
    expect(coverage.share).toBeGreaterThan(0.7);
  });

  test.each([
    ['<hierarchy><node></hierarchy>', 'malformed'],
    ['<html></html>', 'its root is <html>'],
    [`<hierarchy>${' '.repeat(9 << 20)}</hierarchy>`, 'at most 8 MB'],
  ])('exits 2 on bad dump %#', async (content, cause) => {
    const { code, stderr } = await new Project({ 'a.xml': content }).command('inspect', 'a.xml');
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});

test.each([
  [{ platform: 'android', app: 'a; reboot' }, 'package name'],
  [{ platform: 'android', app: 'a.b', arguments: { a: 'b' } }, 'needs an "activity"'],
  [{ platform: 'ios', app: 'a.b', appium: 'https://ada:key@farm.test' }, 'no credentials'],
  [{ platform: 'ios', app: 'a.b', reset: 'reinstall' }, 'needs "install"'],
  [{ platform: 'ios', app: 'a.b', gateway: { upstream: 'http://api.test' } }, 'cannot find it'],
])('settings %j are refused', async (phone, cause) => {
  await expect(settingsOf(phone)).rejects.toThrow(cause);
});

test.each(['android', 'ios'])('the examples load for %s', async (target) => {
  const [folder, env] = [join(repository, 'examples/mobile'), {}];
  const settings = await loadSettings({ folder, env });
  const { tests } = await loadBundle({ folder, paths: [], settings, env, target, artifacts: createScratchArtifacts() });
  expect(tests.map(({ url }) => url)).toEqual(['/', '/', '/']);
});

test('doctor says what a phone lacks', async () => {
  const up = await serve({ '/status': '{}' });
  const examine = async (phone, outputs) =>
    (
      await collect(
        examinePhones((await settingsOf({ app: 'a.b', ...phone })).targets, async (program) => outputs[program]),
      )
    )[0];
  const android = { platform: 'android', appium: up.url, devices: ['a', 'b', 'c'] };
  const adb = 'List of devices attached\na\tdevice\nb\tunauthorized\n';
  const lacking = await examine(android, { adb, appium: '{}' });
  expect(lacking).toMatchObject({ status: 'unavailable', detail: `a: Appium at ${up.url}, with a` });
  expect(lacking.notes.join()).toMatch(/install uiautomator2,b is unauthorized.*,c is not attached/);
  expect(await examine({ ...android, devices: ['a'] }, { adb })).toMatchObject({ status: 'ok' });
  expect((await examine({ platform: 'ios', appium: `${up.url}/wrong` }, {})).notes.join()).toMatch(
    /does not answer.*Xcode/,
  );
  const xcrun =
    '== Devices ==\nMac (0A1B2C3D-0000-0000-0000-000000000000)\n== Simulators ==\niPhone 15 (17.5) (5A1B2C3D-0000-0000-0000-00000000000F)\n';
  expect((await examine({ platform: 'ios', appium: up.url }, { xcrun })).detail).toMatch(/with 5A1B\S+$/);
});

test('a farm gets its credentials, and its refusal is reported without them', async () => {
  const heard = [];
  const farm = await serve({
    '/wd/hub/session': ({ headers }, response) => {
      heard.push(headers.authorization);
      const value = { error: 'session not created', message: 'key-123 has expired' };
      response.writeHead(500, { 'content-type': 'application/json' }).end(JSON.stringify({ value }));
    },
  });
  const phone = { platform: 'ios', app: 'a.b', appium: `${farm.url}/wd/hub`, sessions: '5' };
  const project = new Project({
    'qa-agent.yaml': JSON.stringify({ targets: { a: { phone } } }),
    'a.qa.yaml': 'steps: [back]',
  });
  project.env = { QA_AGENT_APPIUM_AUTH: 'ada:key-123' };
  const { code, stdout } = await project.command('run');
  expect([code, stdout]).toEqual([3, expect.stringContaining('has expired')]);
  expect(heard).toEqual([`Basic ${btoa('ada:key-123')}`]);
  expect(stdout + JSON.stringify(project.read('.qa-agent'))).not.toContain('key-123');
});

// A stand-in phone has no browser, so the page and the check are tried on a desktop one.
test('the gesture check passes what arrives, and only that', async () => {
  const page = await serveGesturePage(0);
  const url = `http://127.0.0.1:${page.port}/`;
  const browser = await sharedDevices.open(create(TargetSchema, { ...targetDefaults, url }));
  onTestFinished(async () => {
    await browser.close();
    page.close();
  });
  const tooShort = {
    observe: () => browser.observe(),
    screenshot: () => browser.screenshot(),
    act: (gesture) => browser.act(gesture.kind === 'drag' ? { ...gesture, to: gesture.at } : gesture),
  };
  const failed = (results) => results.filter(({ problem }) => problem).map(({ gesture }) => gesture);
  expect(failed(await collect(checkGestures(tooShort, url, page.heard, 5000)))).toContain('drag');
  page.heard.clear();
  const results = await collect(checkGestures(browser, url, page.heard));
  expect([results.length, results.filter(({ problem }) => problem)]).toEqual([12, []]);
});
