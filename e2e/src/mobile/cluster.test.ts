import { expect, onTestFinished, test } from 'vitest';
import { canRunCluster, startCluster } from '../cluster/cluster.ts';
import { done, scriptedModel, shows, tap } from '../harness/scripted-model.ts';
import { JobsApp } from './rig/jobs-app.ts';
import { appiumUrl, PhoneProject, plugIn } from './rig/phone-project.ts';

test.skipIf(!canRunCluster)(
  'a phone in the inventory learns and replays a test that is sent to the cluster',
  async () => {
    const app = new JobsApp('android');
    const { udid } = await plugIn('android', app);
    const moves = [
      tap('button "Save"', 'Data analyst'),
      tap('"My list"'),
      done(shows('Saved jobs'), shows('Data analyst')),
    ];
    const { env } = await scriptedModel({ goals: { Save: moves } });
    const cluster = await startCluster({
      env,
      inventory: { phones: [{ udid, platform: 'android', appium: appiumUrl() }] },
    });
    onTestFinished(cluster.stop, 120_000);
    // The target names no phone and a path that Appium does not serve: both come from the inventory.
    const project = new PhoneProject('android', [], ['do: Save the Data analyst job and show my list'], {
      appium: `${appiumUrl()}/none`,
    });
    project.env = cluster.clientEnv;
    const run = async () => {
      const { code, stdout, stderr } = await project.command('run', '--json', '--server', cluster.url);
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout).tests[0];
    };
    expect((await run()).modelCalls).toBeGreaterThan(0);
    expect(await run()).toMatchObject({ verdict: 'passed', modelCalls: 0 });
    expect(app.done).toEqual(['saved Data analyst', 'saved Data analyst']);
  },
);
