import { describe, expect, test } from 'vitest';
import { answering, orders, post, profile, saveBlindly } from './apps.ts';
import { Rig } from './rig.ts';

const save = ['{ type: Ada, into: Name }', 'tap: Save', 'see: Saved'];
const healthy = { app: profile() };
const learned = (steps = save, top = '') => new Rig(steps, top).learn(healthy);
const passes = { verdict: 'passed', bugs: [] };

describe('a write of the contract', () => {
  test.each([
    [{ status: 422 }, 'POST /api/save answers 422'],
    [{ status: 500, afterMs: 8000 }, 'POST /api/save answers 500'],
    [{ fault: 'dropped' }, 'POST /api/save gets no answer'],
    [{ fault: 'hangs' }, 'POST /api/save gets no answer'],
    [{ body: '{"errors":[{"message":"no"}]}' }, 'POST /api/save answers with an error'],
  ])('that ends in %j fails the test, whatever the toast says', async (reply, title) => {
    const run = await (await learned()).run({ ...healthy, server: answering('POST /api/save', reply) });
    expect(run).toMatchObject({ verdict: 'failed', bugs: [title] });
    expect(run.device.gestures.filter(({ kind }) => kind === 'tap')).toHaveLength(1);
  });

  test('fails the test in its last step too', async () => {
    const run = await (await learned(['tap: Save'])).run({
      ...healthy,
      server: answering('POST /api/save', { status: 409 }),
    });
    expect(run.verdict).toBe('failed');
  });

  test('is waited for when a debounce holds it back', async () => {
    const app = profile(async (page, say) => [say('Saved'), await page.wait(800), await post(page)]);
    const rig = await new Rig(save).learn({ app });
    expect(await rig.run({ app })).toMatchObject(passes);
    expect((await rig.run({ app, server: answering('POST /api/save', { status: 403 }) })).verdict).toBe('failed');
  });

  test.each([
    ['is not sent', (_, say) => say('Saved')],
    ['is sent twice', (page, say, name) => [saveBlindly(page, say, name), post(page, name)]],
    ['carries another value', (page, say, name) => saveBlindly(page, say, `${name} Lovelace`)],
  ])('that %s fails the test once a replay shows it again', async (what, broken) => {
    const run = await (await learned()).run({ app: profile(broken) });
    expect(run).toMatchObject({ verdict: 'failed', bugs: [`POST /api/save ${what}`], devices: 2 });
  });

  test('that is missing only once, or may not be replayed, leaves the test inconclusive', async () => {
    let taps = 0;
    const app = profile((page, say, name) => (taps++ === 0 ? say('Saved') : saveBlindly(page, say, name)));
    expect(await (await learned()).run({ app })).toMatchObject({ verdict: 'inconclusive', bugs: [] });
    const once = await (await learned(save, 'rerun: false')).run({ app: profile((_, say) => say('Saved')) });
    expect(once).toMatchObject({ verdict: 'inconclusive', bugs: [], devices: 1 });
    expect(once.result.warnings.join()).toContain('rerun: false');
  });

  test('that goes to another order than the step names is a bug', async () => {
    const rig = await new Rig(['{ tap: Cancel, in: Order 1002 }', '{ see: Cancelled, in: Order 1002 }']).learn({
      app: orders([1001, 1002]),
    });
    const app = orders([1001, 1002], (page) => page.fetch('POST', '/api/orders/1001/cancel'));
    expect(await rig.run({ app })).toMatchObject({
      verdict: 'failed',
      bugs: ['POST /api/orders/*/cancel carries another value'],
    });
  });

  test('that an app now holds back to ask first is no bug', async () => {
    const run = await (await learned(['tap: Save'])).run({ app: profile((_, say) => say('Are you sure?')) });
    expect(run).toMatchObject({ verdict: 'inconclusive', bugs: [] });
  });

  test('may be slow, or succeed on a retry', async () => {
    const rig = await learned();
    expect(await rig.run({ ...healthy, server: answering('POST /api/save', { afterMs: 20_000 }) })).toMatchObject(
      passes,
    );
    const app = profile(async (page, say, name) => {
      say('Saved');
      for (let pauseMs = 1000; !(await post(page, name)).ok; pauseMs *= 2)
        await new Promise((done) => setTimeout(done, pauseMs));
    });
    expect(
      await rig.run({ app, server: answering('POST /api/save', (nth) => ({ status: nth < 2 ? 503 : 200 })) }),
    ).toMatchObject(passes);
    expect(rig.saves).toBe(1);
  });

  test('may give way to another, if a check then turns true', async () => {
    const app = profile(async (page, say, name) => [
      await page.fetch('PUT', '/v2/me', { body: JSON.stringify({ name }) }),
      say('Saved'),
    ]);
    expect((await (await learned(save.slice(0, 2))).run({ app })).verdict).toBe('inconclusive');
    const rig = await learned();
    expect(await rig.run({ app })).toMatchObject(passes);
    expect((await rig.run({ app, server: answering('PUT /v2/me', { status: 400 }) })).verdict).toBe('failed');
  });

  test('that only prepared for another may be left out', async () => {
    const withCart = profile(async (page, say, name) => [
      await page.fetch('POST', '/api/carts'),
      await saveBlindly(page, say, name),
    ]);
    const rig = await new Rig(save).learn({ app: withCart });
    expect(await rig.run(healthy)).toMatchObject(passes);
    const onlyCart = profile(async (page, say) => [await page.fetch('POST', '/api/carts'), say('Saved')]);
    expect((await (await new Rig(save).learn({ app: withCart })).run({ app: onlyCart })).verdict).toBe('failed');
  });

  test.each([
    ['DELETE', '/api/notes/recipes', '/api/notes/draft'],
    ['POST', '/api/orders', '/api/layout'],
  ])('is still owed when only the housekeeping after it goes: %s %s', async (method, own, housekeeping) => {
    const sending = (...paths: string[]) =>
      profile(async (page, say) => {
        for (const path of paths) await page.fetch(method, path);
        say('Saved');
      });
    const rig = await new Rig(save).learn({ app: sending(own, housekeeping) });
    expect((await rig.run({ app: sending(housekeeping) })).verdict).toBe('failed');
  });

  test('carries another value if the letter case changes, unless it always did', async () => {
    const shouting = profile((page, say, name) => saveBlindly(page, say, name.toUpperCase()));
    expect((await (await learned()).run({ app: shouting })).verdict).toBe('failed');
    expect(await (await new Rig(save).learn({ app: shouting })).run({ app: shouting })).toMatchObject(passes);
  });

  test('may respell a variable that has a new value', async () => {
    const app = profile((page, say, name) => saveBlindly(page, say, name.toLowerCase()));
    const steps = ['{ type: "${who}", into: Name }', 'tap: Save', 'see: Saved'];
    const rig = await new Rig(steps, 'vars: { who: ada }').learn({ app });
    const other = new Rig(steps, 'vars: { who: Grace }');
    other.memories.set('test', rig.memories.get('test'));
    expect(await other.run({ app })).toMatchObject(passes);
  });

  test('is not owed when the form already held what the test typed', async () => {
    const rig = await learned();
    expect(await rig.run({ app: profile((_, say) => say('Saved'), 'Ada') })).toMatchObject(passes);
    expect((await rig.run({ app: profile((_, say) => say('Saved')) })).verdict).toBe('failed');
  });

  test("to an unknown site is never a bug of the app's", async () => {
    const app = profile((page, say) => [page.fetch('POST', 'https://flags.example/v1/hello'), say('Saved')]);
    const server = answering('POST /v1/hello', { fault: 'dropped' });
    expect(await new Rig(save).run({ app, server })).toMatchObject(passes);
    expect(await (await new Rig(save).learn({ app })).run({ app, server })).toMatchObject({
      verdict: 'inconclusive',
      bugs: [],
    });
  });

  test('is not missing where requests cannot be seen', async () => {
    expect(await (await learned()).run({ ...healthy, hidesRequests: true })).toMatchObject(passes);
  });

  test('does not count when a mock answers it', async () => {
    const steps = ['{ mock: POST /api/save, status: 500 }', ...save];
    expect(await new Rig(steps).run(healthy)).toMatchObject(passes);
  });
});

describe('with no contract', () => {
  const signIn = profile(async (page, say) => say((await post(page)).ok ? 'Welcome' : 'Wrong password'));
  const refusing = (body?: string) => answering('POST /api/save', { status: 401, body });

  test('a 5xx fails the test, unless the step expects it', async () => {
    const world = { ...healthy, server: answering('POST /api/save', { status: 503 }) };
    expect((await new Rig(save).run(world)).verdict).toBe('failed');
    const expecting = new Rig(['{ tap: Save, expect-error: 503 }']);
    expect(await expecting.run(world)).toMatchObject(passes);
    expect(await expecting.run(healthy)).toMatchObject({
      verdict: 'failed',
      reason: expect.stringContaining('fails with 503'),
    });
  });

  test('a refusal passes if a check shows it, by the reply or by a replay that mocks a success', async () => {
    const steps = ['tap: Save', 'see: Wrong password'];
    expect(await new Rig(steps).run({ app: signIn, server: refusing('{"error":"Wrong password"}') })).toMatchObject({
      ...passes,
      devices: 1,
    });
    const rig = new Rig(steps);
    expect(await rig.run({ app: signIn, server: refusing() })).toMatchObject({ ...passes, devices: 2 });
    expect(await rig.run({ app: signIn, server: refusing() })).toMatchObject({ ...passes, devices: 1 });
  });

  test('a refusal may be shown by a later check than the first', async () => {
    const app = profile(async (page, say) => say(`Answered: ${(await post(page)).ok ? 'Welcome' : 'Wrong password'}`));
    const [world, steps] = [{ app, server: refusing() }, ['tap: Save', 'see: Answered']];
    expect((await new Rig(steps).run(world)).verdict).toBe('inconclusive');
    expect(await new Rig([...steps, 'see: Wrong password']).run(world)).toMatchObject({ ...passes, devices: 2 });
  });

  test('a refusal behind a success message is inconclusive until it is accepted', async () => {
    const [rig, world] = [new Rig(save), { ...healthy, server: refusing() }];
    const run = await rig.run(world);
    expect(run).toMatchObject({ verdict: 'inconclusive', bugs: [] });
    expect(run.reason).toMatch(/expect-error: 401.*--accept/);
    expect(rig.saves).toBe(0);
    expect(await rig.run({ ...world, accept: true })).toMatchObject(passes);
    expect(await rig.run(world)).toMatchObject(passes);
  });

  test('what the page showed before any answer is no refusal', async () => {
    const app = profile(async (page, say) => [say('Saved'), (await post(page)).ok && say('')]);
    expect(
      (await new Rig(save).run({ app, server: answering('POST /api/save', { status: 422, afterMs: 0 }) })).verdict,
    ).toBe('inconclusive');
  });

  test('--accept does not take a 5xx', async () => {
    const run = await (await learned()).run({
      ...healthy,
      server: answering('POST /api/save', { status: 500 }),
      accept: true,
    });
    expect(run.verdict).toBe('failed');
  });
});

test('a test that would pass is inconclusive while the evaluator is down', async () => {
  const rig = new Rig(save);
  const adapt = (backends) => ({
    ...backends,
    evaluator: { ...backends.evaluator, detect: () => Promise.reject(new Error('down')) },
  });
  expect(await rig.run({ ...healthy, adapt })).toMatchObject({
    verdict: 'inconclusive',
    reason: expect.stringContaining('down'),
  });
  expect(rig.saves).toBe(0);
});
