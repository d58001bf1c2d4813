import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadSettings } from './settings.ts';
import { problemsOf, withSteps, writeProject } from './testing/sample-project.ts';

const settingsWith = (target) => ({ 'qa-agent.yaml': JSON.stringify({ targets: { default: target } }) });

test.each([
  [{ 'time-zone': 'Oslo' }, 'name of a time zone'],
  [{ geolocation: '59,9 10,7' }, 'latitude'],
  [{ geolocation: '120, 10' }, 'latitude'],
  [{ permissions: ['notification'] }, 'notifications'],
  [{ proxy: 'ftp://ada:hunter2@office' }, 'must be "none", or a URL'],
  [{ proxy: 'socks5://ada:hunter2@office' }, 'SOCKS'],
  [{ touch: true, phone: { platform: 'ios', app: 'a.b' } }, '"touch" is for a browser'],
])('refuses %j', async (target, cause) => {
  const problems = await problemsOf({ ...withSteps('  - back'), ...settingsWith(target) });
  expect(problems).toEqual([expect.stringContaining(cause)]);
  expect(problems.join()).not.toContain('hunter2');
});

test("any proxy password leaves the target for a secret's name", async () => {
  await fc.assert(
    fc.asyncProperty(fc.stringMatching(/^[a-z@:/#?&=+!é]{1,12}$/), fc.boolean(), async (password, isEscaped) => {
      const proxy = `ada:${isEscaped ? encodeURIComponent(password) : password}@office:3128`;
      const { targets, secrets } = await loadSettings({ folder: await writeProject(settingsWith({ proxy })), env: {} });
      expect(targets.get('default').proxy).toBe('http://ada:${secret.QA_AGENT_PROXY_PASSWORD_1}@office:3128');
      expect([...secrets.values()]).toEqual([password]);
    }),
    { seed: 21, numRuns: 25 },
  );
});
