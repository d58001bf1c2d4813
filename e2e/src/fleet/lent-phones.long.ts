// Two employees lend a stand-in phone each, through the built command and a real Appium server.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { canRunCluster, startCluster } from '../cluster/cluster.ts';
import { everythingStored } from '../cluster/everything-stored.ts';
import { exited, Project, stepsYaml } from '../harness/project.ts';
import { sourceOf } from '../mobile/rig/draw.ts';
import { JobsApp } from '../mobile/rig/jobs-app.ts';
import { appiumUrl, PhoneProject, plugIn } from '../mobile/rig/phone-project.ts';
import { appId } from '../mobile/rig/stand-in-phone.ts';

const patiently = { timeout: 120_000, interval: 50 };
const privateText = 'Dinner with Sam at eight';

/** On a phone whose owner may bring up their messages. */
class OwnersPhone extends JobsApp {
  showsMessages = false;
  source() {
    const widgets = [{ kind: 'text', label: privateText, box: { x: 20, y: 300, width: 300, height: 40 } }];
    return this.showsMessages ? sourceOf('android', 'com.example.chat', { widgets }) : super.source();
  }
}

test.skipIf(!canRunCluster)(
  'a phone that is taken back in mid-test is free at once, and the test passes on another',
  async () => {
    const cluster = await startCluster();
    onTestFinished(cluster.stop, 120_000);
    const save = '{ tap: Save, in: Data analyst }';
    const project = new PhoneProject(
      'android',
      [],
      [save, '{ see: Unsave, timeout: 60s }', '{ see: Go on, timeout: 10m }'],
    );
    project.env = cluster.clientEnv;
    const admin = (...args) => project.command(...args, '--server', cluster.url);
    const deviceOf = async (name) =>
      (await cluster.api('GET /v1/devices')).devices.find(({ labels }) => labels.host === name);

    async function lender(name) {
      const app = new OwnersPhone('android');
      const phone = await plugIn('android', app);
      const { stdout } = await admin('hosts', 'enrol', name, '--owner', `${name}@example.com`, '--app', appId);
      const [, token, words] = /^QA_AGENT_HOST_TOKEN=(\S+) qa-agent (.*)$/m.exec(stdout);
      const laptop = new Project();
      laptop.env = { XDG_CONFIG_HOME: join(laptop.folder, 'config'), QA_AGENT_HOST_TOKEN: token };
      const lending = laptop.spawn(...words.split(' '), '--appium', appiumUrl(), '--phone', `android:${phone.udid}`);
      onTestFinished(() => void lending.kill());
      const lender = { app, phone, token, laptop, lending, said: '', ended: exited(lending) };
      lending.stdout.on('data', (chunk) => {
        lender.said += chunk;
      });
      await expect.poll(() => deviceOf(name), patiently).toMatchObject({ state: 'free' });
      return lender;
    }

    // Ada's phone gets as far as the last step, and waits there for a text that only Bob's will show.
    const ada = await lender('ada');
    const running = admin('run', '--json');
    await expect.poll(() => ada.app.done, patiently).toEqual(['saved Data analyst']);
    const bob = await lender('bob');
    const source = bob.app.source.bind(bob.app);
    bob.app.source = () => source().replace('Backend engineer', 'Go on');

    const askedAtMs = Date.now();
    const takenBack = await cluster.fetch('/v1/host/take-back', { method: 'POST', body: '{}', token: ada.token });
    expect(takenBack.status).toBe(204);
    await expect.poll(() => ada.said, patiently).toContain('no test is using it');
    const freeAfterMs = Date.now() - askedAtMs;
    console.log(`The phone's session ended ${freeAfterMs} ms after it was asked for.`);
    expect(freeAfterMs).toBeLessThan(10_000);
    const commandsSoFar = ada.phone.commands.length;

    const { code, stdout, stderr } = await running;
    expect(code, stderr).toBe(0);
    expect(JSON.parse(stdout).tests[0]).toMatchObject({ verdict: 'passed', bugs: [] });
    expect(stdout).toContain('(it was taken back), so the test started again on another device');
    expect([ada.app.done, bob.app.done]).toEqual([['saved Data analyst'], ['saved Data analyst']]);
    expect(ada.phone.commands).toHaveLength(commandsSoFar);
    expect(await deviceOf('ada')).toMatchObject({ state: 'withheld', problem: 'it was taken back', holder: '' });
    console.log((await admin('pool', 'list')).stdout, (await admin('hosts', 'list')).stdout);

    // The owner's hours.
    expect(await ada.laptop.command('lend', 'hours', 'Mon-Fry')).toMatchObject({ code: 2 });
    const laterDay = new Date(Date.now() + 3 * 86_400_000).toUTCString().slice(0, 3);
    expect(await ada.laptop.command('lend', 'hours', laterDay, '--time-zone', 'UTC')).toMatchObject({ code: 0 });
    expect((await ada.laptop.command('lend', 'resume')).stdout).toContain(`${laterDay} (UTC)`);
    await expect.poll(() => deviceOf('ada'), patiently).toMatchObject({ problem: "it is outside its owner's hours" });

    // Bob opens his messages during a test. Nothing of them leaves his computer, and the test blames no app.
    project.write({ 'test.qa.yaml': stepsYaml([save, '{ see: Never, timeout: 10m }']) });
    const interrupted = admin('run', '--json');
    await expect.poll(() => bob.app.done, patiently).toHaveLength(2);
    bob.phone.crash('com.example.chat', privateText);
    bob.app.showsMessages = true;
    expect(JSON.parse((await interrupted).stdout).tests[0]).toMatchObject({ verdict: 'inconclusive', bugs: [] });
    const stored = JSON.stringify(await everythingStored({ cluster, world: { traces: [], metrics: [] } }));
    expect(['Data analyst', privateText, 'Camera', ada.token].filter((text) => stored.includes(text))).toEqual([
      'Data analyst',
    ]);

    // No other app may be tested, and a host's token opens nothing else.
    project.write({ 'qa-agent.yaml': 'targets: { default: { phone: { platform: android, app: com.example.chat } } }' });
    expect((await admin('run')).stdout).toContain("owners' terms");
    expect((await cluster.fetch('/v1/hosts', { token: bob.token })).status).toBe(401);
    expect((await cluster.fetch('/v1/host/resume', { method: 'POST', body: '{}' })).status).toBe(401);

    expect(await admin('hosts', 'revoke', 'bob')).toMatchObject({ code: 0 });
    expect(await bob.ended).toMatchObject({ code: 2, stderr: expect.stringContaining('revoked') });
    expect(await deviceOf('bob')).toBeUndefined();
    ada.lending.kill('SIGINT');
    expect(await ada.ended).toMatchObject({ code: 0 });
    await expect.poll(() => deviceOf('ada'), patiently).toMatchObject({ state: 'offline' });
    console.log(ada.said);
  },
);
