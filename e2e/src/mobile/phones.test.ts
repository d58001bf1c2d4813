// Through a real Appium server and the real drivers, with only the phone replaced.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { create } from '@bufbuild/protobuf';
import { capabilitiesFor, createPhones } from '@qa-agent/devices/phone';
import { AppReset, PhonePlatform, TargetSchema } from '@qa-agent/proto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Project, repository, sourcesOf, stepsYaml } from '../harness/project.ts';
import { done, scriptedModel, shows, tap } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';
import { JobsApp } from './rig/jobs-app.ts';
import { appiumUrl, PhoneProject, plugIn } from './rig/phone-project.ts';
import { appId, recording } from './rig/stand-in-phone.ts';

const passed = { verdict: 'passed', reason: '' };

async function jobsOn(platform, steps, settings?) {
  const app = new JobsApp(platform);
  const phone = await plugIn(platform, app);
  return { app, phone, project: new PhoneProject(platform, [phone], steps, settings) };
}

describe.each(['android', 'ios'] as const)('on %s', (platform) => {
  test('a goal is learned, replayed with no model, healed, and a crash becomes a bug', async () => {
    const { app, project } = await jobsOn(platform, ['do: Save the Data analyst job and show my list']);
    const path = (label) => [
      tap(`button "${label}"`, 'Data analyst'),
      tap('"My list"'),
      done(shows('Saved jobs'), shows('Data analyst')),
    ];
    const model = await scriptedModel({ goals: { Save: path('Save') } });
    project.env = model.env;
    const learned = await project.runOnPhone();
    expect(learned).toMatchObject(passed);
    expect(sourcesOf(learned)).toEqual(['planner', 'planner']);

    model.requests.length = 0;
    const replayed = await project.runOnPhone();
    expect(replayed).toMatchObject({ ...passed, modelCalls: 0 });
    expect([sourcesOf(replayed), model.requests]).toEqual([['memory', 'memory'], []]);

    app.saveLabel = 'Bookmark';
    model.script = { goals: { Save: path('Bookmark') } };
    expect(await project.runOnPhone()).toMatchObject({ ...passed, healed: true });
    expect(JSON.stringify(project.memory)).toContain('Bookmark');
    expect(app.done).toEqual(Array(3).fill('saved Data analyst'));

    app.crashesOnSave = true;
    project.env = {};
    const crashed = await project.runOnPhone();
    expect(crashed.verdict).toBe('failed');
    expect(crashed.bugs).toHaveLength(1);
    expect(JSON.stringify(crashed.bugs)).toContain(platform === 'ios' ? 'EXC_BREAKPOINT' : 'IllegalStateException');
  });

  test('exact steps make every gesture', async () => {
    const { app, phone, project } = await jobsOn(
      platform,
      [
        'tap: Allow',
        'tap: Data analyst',
        'double-tap: Data analyst',
        'long-press: Data analyst',
        '{ scroll: right, in: Data analyst }',
        '{ drag: Backend engineer, to: Opening 1 }',
        '{ tap: Save, in: Zoo keeper }',
        ...(platform === 'android' ? ['see: Job saved'] : []),
        'open: "/saved?from=a;b"',
        'see: Saved jobs',
        'back',
        'tap: Account',
        '{ type: "Zoë 李 🙂", into: Email }',
        'press: Enter',
        '{ type: "${secret.PASSWORD}", into: Password }',
        ...(platform === 'ios' ? ['press: Enter'] : []),
        'tap: Sign in',
        'see: Hello Ada',
        'not-see: Astronaut',
      ],
      { links: 'jobs://app' },
    );
    app.asksPermission = true;
    project.env = { PASSWORD: 'hunter-22' };
    phone.crash(appId, 'in an earlier test');
    expect(await project.runOnPhone()).toMatchObject({ ...passed, bugs: [] });
    expect(app.done).toEqual([
      'answered Allow',
      ...['opened', 'liked', 'held', 'swiped'].map((verb) => `${verb} Data analyst`),
      'moved Backend engineer to row 3',
      'saved Zoo keeper',
      'submitted Zoë 李 🙂',
      ...(platform === 'ios' ? ['submitted hunter-22'] : []),
      'signed in as Zoë 李 🙂 with hunter-22',
    ]);
    expect(phone.links).toEqual([`jobs://app/saved?from=a${platform === 'android' ? '%3B' : ';'}b`]);
    expect(JSON.stringify(project.read('.qa-agent'))).not.toContain('hunter-22');
  });

  test('"install" puts the given build on a phone that has another, or says why not', async () => {
    const app = new JobsApp(platform);
    const phone = await plugIn(platform, app);
    const appFile = join(new Project().folder, 'jobs.apk');
    const phones = createPhones();
    onTestFinished(phones.close);
    const clearData = vi.spyOn(app, 'clearData');
    const launch = async (build, reset) => {
      writeFileSync(appFile, build);
      const kind = platform === 'ios' ? PhonePlatform.IOS : PhonePlatform.ANDROID;
      const mobile = { platform: kind, appId, appFile, reset, appiumUrl: appiumUrl(), devices: [phone.udid] };
      const device = await phones.open(create(TargetSchema, { mobile }));
      await device.act({ kind: 'open', url: '/' }).finally(() => device.close());
      return phone.build;
    };
    expect(await launch('build 3', AppReset.KEEP_DATA)).toBe('build 3');
    await expect(launch('build 2', AppReset.KEEP_DATA)).rejects.toThrow('could not be installed');
    expect(clearData).not.toHaveBeenCalled();
    expect(await launch('build 4')).toBe('build 4');
    expect(await launch('build 2')).toBe('build 2');
  });

  test('every command and capability is one that the driver declares', async () => {
    const app = new JobsApp(platform);
    const phone = await plugIn(platform, app);
    const appFile = join(new Project().folder, 'jobs.apk');
    writeFileSync(appFile, 'an app');
    const phones = createPhones();
    onTestFinished(phones.close);
    const base = {
      platform: platform === 'ios' ? PhonePlatform.IOS : PhonePlatform.ANDROID,
      appId,
      appiumUrl: appiumUrl(),
      devices: [phone.udid],
    };
    const full = {
      ...base,
      appFile,
      activity: '.Main',
      locale: 'zh-Hans-CN',
      reset: AppReset.REINSTALL,
      arguments: { mode: "it's $on" },
    };
    for (const mobile of [base, full]) {
      const device = await phones.open(create(TargetSchema, { mobile }), { recordVideo: true });
      const aimAt = async (label) => {
        const { ref, tapPoint } = (await device.observe()).elements.find(
          ({ text, placeholder }) => (text || placeholder) === label,
        );
        return { ...tapPoint, ref };
      };
      await device.act({ kind: 'open', url: 'jobs://app/saved' });
      await device.act({ kind: 'back' });
      await device.act({ kind: 'tap', at: await aimAt('Account') });
      await device.act({ kind: 'type', at: await aimAt('Email'), text: 'C:\\n' });
      expect(app.field().value).toBe('C:\\n');
      await device.act({ kind: 'reveal', ref: 'page' });
      await device.act({ kind: 'press', chord: 'Home' });
      expect(await device.act({ kind: 'open', url: 'jobs://nowhere' })).toMatchObject({ outcome: 'refused' });
      phone.crash('com.example.other', 'not ours');
      await device.observe();
      expect(device.logs).toMatchObject({ crashes: [], console: [{ text: expect.stringContaining('started') }] });
      device.hideFromVideo(mobile === full);
      const video = await device.video();
      expect(video && Buffer.from(video.content).toString()).toBe(mobile === full ? undefined : recording);
      await device.close();
    }
    expect(app.launchArguments.mode).toBe("it's $on");

    for (const { name, sent, declared } of phone.commands) {
      expect(declared, name).toBeTruthy();
      expect([...declared.required, ...declared.optional], name).toEqual(expect.arrayContaining(sent));
      expect(sent, name).toEqual(expect.arrayContaining(declared.required));
    }
    const source = [platform, 'hands', ...(platform === 'android' ? ['keyboard'] : [])]
      .map((file) => readFileSync(join(repository, `libs/devices/src/phone/${file}.ts`), 'utf8'))
      .join();
    const written = [...source.matchAll(/mobile(?:<.*?>)?\('(\w+)'/g)].map(([, name]) => `mobile: ${name}`);
    const exercised = new Set(phone.commands.map(({ name }) => name));
    expect(written.filter((name) => !exercised.has(name))).toEqual(platform === 'ios' ? ['mobile: type'] : []);

    const sent = Object.keys(
      capabilitiesFor(create(TargetSchema, { mobile: full }).mobile, { udid: 'a', position: 0 }),
    );
    const undeclared = sent
      .map((name) => name.replace('appium:', ''))
      .filter((name) => !phone.capabilities[1].declared.includes(name));
    // Settings are declared only in the code that runs on the phone.
    expect(undeclared.filter((name) => !name.startsWith('settings['))).toEqual([]);
  });
});

test('a tap that is answered with an error is not sent again', async () => {
  const { app, phone, project } = await jobsOn('android', ['{ tap: Save, in: Data analyst }']);
  phone.failsTouches = true;
  expect(await project.runOnPhone()).toMatchObject({ verdict: 'inconclusive', bugs: [] });
  expect(app.done).toEqual(['saved Data analyst']);
});

test('iOS says so when there is no way back', async () => {
  const { app, project } = await jobsOn('ios', ['back']);
  expect((await project.runOnPhone()).reason).toContain('no way back');
  expect(app.done).toEqual([]);
});

test('text that a field cuts short, and a row far down a list, are both noticed', async () => {
  const { project } = await jobsOn('android', ['tap: Account', `{ type: ${'a'.repeat(31)}, into: Email }`]);
  project.write({ 'with-list.qa.yaml': stepsYaml(['{ not-see: Zoo keeper, timeout: 100ms }']) });
  const [typing, absence] = await project.runOnPhones();
  expect(typing).toMatchObject({ verdict: 'failed', reason: expect.stringContaining('holds') });
  expect(absence).toMatchObject({ verdict: 'failed', reason: expect.stringContaining('Zoo keeper') });
});

test('a nameless icon is known again by its picture', async () => {
  const { app, project } = await jobsOn('ios', ['do: Sort the jobs']);
  project.env = (await scriptedModel({ goals: { Sort: [tap('the first icon'), done(shows('sorted'))] } })).env;
  await project.runOnPhone();
  app.swapsIcons = true;
  // A reasoner would be asked about the screen's new look.
  project.env = {};
  expect(await project.runOnPhone()).toMatchObject({ ...passed, modelCalls: 0 });
  expect(app.done).toEqual(['sorted', 'sorted']);
});

test('a session outlives a slow model, and a phone that vanishes makes the test inconclusive', async () => {
  const { phone, project } = await jobsOn('android', ['do: Show my list'], {
    capabilities: '{"appium:newCommandTimeout":4}',
  });
  const waits = [() => sleep(5000), async () => phone.unplug()];
  const thinking = async () =>
    (phone.touches.length === 0 ? waits[0]() : waits[1]()).then(() => (waits[0] = async () => undefined));
  project.env = (await scriptedModel({ goals: { Show: [tap('"My list"'), tap('"Edit"')] }, thinking })).env;
  const result = await project.runOnPhone({ heartbeatMs: 200 });
  expect(result).toMatchObject({
    verdict: 'inconclusive',
    bugs: [],
    reason: expect.stringContaining('does not answer'),
  });
  expect(phone.touches).toHaveLength(1);
});

test('tests spread over the phones that are there, each with ports of its own', async () => {
  const phones = await Promise.all([0, 1, 2].map(() => plugIn('android', new JobsApp('android'))));
  phones[0].unplug();
  const project = new PhoneProject('android', phones, ['see: Jobs']);
  project.write({ 'b.qa.yaml': stepsYaml(['see: Jobs']), 'c.qa.yaml': stepsYaml(['see: Jobs']) });
  expect(await project.runOnPhones({ workers: 3 })).toMatchObject([passed, passed, passed]);
  const ports = phones.slice(1).map(({ capabilities: [{ sent }] }) => sent['appium:systemPort'] ?? sent.systemPort);
  expect(ports).toEqual([8201, 8202]);
});

test('a shared skill stays signed in, and any other test starts fresh', async () => {
  const { app, project } = await jobsOn('android', ['see: Account']);
  const user = stepsYaml(['use: sign-in', 'see: Hello Ada']);
  const skill = `shared: true\n${stepsYaml(['tap: Account', 'tap: Sign in', 'see: Hello Ada'])}`;
  project.write({ 'a.qa.yaml': user, 'b.qa.yaml': user, 'u.qa.yaml': user, 'sign-in.skill.yaml': skill });
  expect(await project.runOnPhones()).toMatchObject([passed, passed, passed, passed]);
  // Once for a and b, and again for u, because the test between them cleared the data.
  expect(app.done).toHaveLength(2);
});

test('the command points the app at a gateway that answers mocks and passes the rest on', async () => {
  const site = await serve({ '/api/news': (_, response) => void response.end('real news') });
  const gateway = { upstream: `${site.url}/api`, argument: 'API_URL' };
  const steps = [
    'tap: News',
    'see: real news',
    '{ mock: GET /api/news, body: mocked news }',
    'tap: News',
    'see: mocked news',
  ];
  const { app, project } = await jobsOn('ios', steps, { gateway });
  const { code, stdout, stderr } = await project.command('run');
  expect(code, stdout + stderr).toBe(0);
  expect(app.done).toEqual(['real news', 'mocked news']);
});
