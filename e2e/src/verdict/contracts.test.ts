import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answering, post, profile, saveBlindly } from './apps.ts';
import { Rig } from './rig.ts';

const save = ['{ type: "Ada ${unique}", into: Name }', 'tap: Save', 'see: Saved'];
const healthy = { app: profile() };
const refusing = (body?: string) => answering('POST /api/save', { status: 401, body });
const signIn = profile(async (page, say, name) => say((await post(page, name)).ok ? 'Saved' : 'Wrong password'));

test('memory is written on the first pass, and again only when a contract changes', async () => {
  const rig = await new Rig(save).learn(healthy);
  await (await rig.learn(healthy)).learn(healthy);
  expect(rig.saves).toBe(1);
  expect(JSON.stringify([...rig.memories.values()])).toContain('"value":"Ada ${unique}"');
});

test('what differs between two passes leaves the contract', async () => {
  const saying = (words) => ({ app: profile(async (page, say) => [await post(page), say(words)]) });
  const rig = await new Rig(['tap: Save']).learn(saying('Done'));
  expect((await rig.run(saying('Thanks'))).verdict).toBe('inconclusive');
  await rig.learn({ ...saying('Thanks'), steps: ['tap: Save', 'see: Thanks'] });
  expect((await rig.run(saying('Cheers'))).verdict).toBe('passed');
});

test('--accept records a change, and says what it was', async () => {
  const rig = await new Rig(['tap: Save']).learn(healthy);
  const local = { app: profile((_, say) => say('Saved')) };
  const { result } = await rig.run({ ...local, accept: true });
  expect(result.steps[0].grounds.at(-1).text).toBe('it no longer sends POST /api/save');
  expect((await rig.run(local)).verdict).toBe('passed');
});

test('another value of a variable leaves memory alone, and a refusal of it is no bug', async () => {
  const steps = ['{ type: "${name}", into: Name }', 'tap: Save'];
  const rig = await new Rig(steps, 'vars: { name: Ada }').learn(healthy);
  const other = new Rig(steps, 'vars: { name: Bob }');
  other.memories.set('test', rig.memories.get('test'));
  expect((await other.learn(healthy)).saves).toBe(0);
  expect(await other.run({ ...healthy, server: refusing() })).toMatchObject({ verdict: 'inconclusive', bugs: [] });
  expect((await other.run({ app: profile((_, say) => say('Saved')) })).verdict).toBe('failed');
});

test('tests that share a name each keep their own contracts, and one that moves takes its own along', async () => {
  const wrong = {
    app: signIn,
    server: refusing('Wrong password'),
    steps: ['tap: Save', 'see: Wrong password'],
    file: 'wrong.qa.yaml',
  };
  const rig = await (await new Rig(['tap: Save', 'see: Saved']).learn({ app: signIn })).learn(wrong);
  await (await rig.learn({ app: signIn })).learn(wrong);
  expect(rig.saves).toBe(2);
  expect((await rig.run({ ...healthy, server: refusing(), file: 'moved.qa.yaml' })).verdict).toBe('failed');
});

test("a wrong-password test does not inherit its skill's success", async () => {
  const skill = { 'enter.skill.yaml': 'steps: [{ do: Sign in, via: [{ tap: Save }] }]' };
  const rig = await new Rig(['use: enter', 'see: Saved'], '', skill).learn({ app: signIn });
  const steps = ['use: enter', 'see: Wrong password'];
  const run = await rig.run({ app: signIn, server: refusing('Wrong password'), steps, file: 'wrong.qa.yaml' });
  expect(run).toMatchObject({ verdict: 'passed', bugs: [] });
});

test('after an edit to an earlier step, a contract blames the app for nothing', async () => {
  const rig = await new Rig(['{ type: right, into: Name }', 'tap: Save', 'see: Saved']).learn({ app: signIn });
  const steps = ['{ type: wrong, into: Name }', 'tap: Save', 'see: Wrong password'];
  const run = await rig.run({ app: signIn, server: refusing('Wrong password'), steps });
  expect(run).toMatchObject({
    verdict: 'inconclusive',
    bugs: [],
    reason: expect.stringContaining('an earlier pass saw succeed'),
  });
});

test('a control that has died is a bug on a machine that has only the memory', async () => {
  const rig = await new Rig(['tap: Save']).learn({ app: profile((_, say) => say('Saved')) });
  expect(await rig.run({ app: profile(() => undefined) })).toMatchObject({
    verdict: 'failed',
    bugs: ['The button "Save" on / does nothing'],
  });
});

test("a third party's noise, and telemetry, never change a verdict", async () => {
  const stranger = 'https://cdn.widget.example/w.js';
  const noises = [
    (page) => page.throwError('TypeError: hj is undefined', stranger),
    (page) => page.fetch('POST', 'https://api.widget.example/x', { body: 'a=1', sources: [stranger] }),
    (page) => page.fetch('GET', 'https://ads.example/slot', { sources: [stranger] }),
    (page) => page.fetch('POST', '/collect', { body: '{"n":1}' }),
    (page) => page.fetch('POST', '/x', { kind: 'beacon' }),
    (page) => page.fetch('POST', '/api/here', { unprompted: true }),
  ];
  const noise = fc.subarray(noises);
  const reply = fc.constantFrom(
    { status: 200 },
    { status: 404 },
    { status: 503 },
    { fault: 'dropped' },
    { fault: 'hangs' },
  );
  const behaviours = fc.constantFrom(
    saveBlindly,
    (_, say) => say('Saved'),
    () => undefined,
    (page, say, name) => saveBlindly(page, () => say('Updated'), name),
  );
  const worldOf = (behaviour, status, made, noiseReply) => ({
    app: profile((page, ...rest) => [made.map((make) => make(page)), behaviour(page, ...rest)]),
    server: ({ url, kind }) => (url.endsWith('/api/save') ? { status } : kind === 'page' ? undefined : noiseReply),
  });
  await fc.assert(
    fc.asyncProperty(
      behaviours,
      fc.constantFrom(200, 422, 500),
      noise,
      noise,
      reply,
      async (behaviour, status, early, late, noiseReply) => {
        const outcome = async (whenLearned, now) => {
          const rig = await new Rig(save).learn(worldOf(saveBlindly, 200, whenLearned, noiseReply));
          const { verdict, bugs } = await rig.run(worldOf(behaviour, status, now, noiseReply));
          return { verdict, bugs };
        };
        expect(await outcome(early, late)).toEqual(await outcome([], []));
      },
    ),
    { seed: 18, numRuns: 30 },
  );
});
