import { artifactKey } from '@qa-agent/storage/artifacts';
import { describe, expect, it } from 'vitest';
import { load, problemsOf, withSteps } from './testing/sample-project.ts';

const test = (head = '', step = 'back') => `url: http://localhost\n${head}\nsteps:\n- ${step}\n`;
const namesOf = async (files, options) => (await load(files, options)).tests.map(({ name }) => name);
const containing = (...causes) => causes.map((cause) => expect.stringContaining(cause));

describe('choosing tests', () => {
  const files = {
    'b/two.QA.YML': test('tags: [Smoke]'),
    'a.qa.yaml': test('name: Save a job'),
    'node_modules/x/c.qa.yaml': '{',
    '.qa-agent/d.qa.yaml': '{',
  };

  it('finds, sorts and de-duplicates them', async () => {
    expect(await namesOf(files, { paths: ['b', '.', './a.qa.yaml'] })).toEqual(['Save a job', 'two']);
  });

  it('filters by tag and name', async () => {
    expect(await namesOf(files, { filter: { tags: ['smoke', 'x'] } })).toEqual(['two']);
    expect(await namesOf(files, { filter: { name: 'save' } })).toEqual(['Save a job']);
    expect(await problemsOf(files, { filter: { tags: ['x'] } })).toEqual(['.:1:1: no test has the tag x']);
  });

  it('refuses a missing path and a folder without tests', async () => {
    const problems = await problemsOf({ ...files, 'c/x.txt': '' }, { paths: ['nope', 'c', 'b'] });
    expect(problems).toEqual(containing('c:1:1: the folder has no', 'nope:1:1: the path does not exist'));
  });

  it('refuses one name for two tests only when both have memory', async () => {
    const first = { 'a.qa.yaml': test('name: X', 'do: A') };
    expect(await problemsOf({ ...first, 'b.qa.yaml': test('name: X') })).toEqual([]);
    expect(await problemsOf({ ...first, 'b.qa.yaml': test('name: X', 'expect: B') })).toEqual(
      containing('b.qa.yaml:2:1: a.qa.yaml is also named'),
    );
  });

  it('reports all problems at once, in order', async () => {
    const problems = await problemsOf({
      'a.qa.yaml': test('nmae: X\nvars: { a: "${b}", b: c }', 'tpa: A\n- see: ${c}'),
      'b.qa.yaml': 'steps: []',
    });
    expect(problems).toEqual(
      containing(
        'a.qa.yaml:2:1: unknown key "nmae"',
        '3:12: unknown variable "b"',
        '5:3: unknown step',
        '6:8: unknown variable "c"',
        'b.qa.yaml:1:1: "steps" must have',
      ),
    );
  });

  it('overrides a part of the budget', async () => {
    const { tests } = await load({
      'qa-agent.yaml': 'budget: { tokens: 9 }',
      'a.qa.yaml': test('budget: { actions: 3 }'),
    });
    expect(tests[0].budget).toMatchObject({ actions: 3, timeMs: 900_000, tokens: 9 });
  });
});

describe('targets', () => {
  const one = 'targets: { staging: { url: "https://staging.test/app/" } }';
  const two =
    'targets: { default: { url: "http://local.test", locale: de-DE }, staging: { url: "https://staging.test" } }';
  const files = (settings, head) => ({ 'qa-agent.yaml': settings, 'a.qa.yaml': `${head}\nsteps: [back]` });

  it.each([
    ['', 'url: http://a.test/jobs', {}, ['default', 'http://a.test/jobs', 'http://a.test/jobs']],
    ['', 'url: file:///site/a.html', {}, ['default', 'file:///site/a.html', 'file:///site/a.html']],
    [
      '',
      'url: ${a}/u/${unique}\nvars: { a: "http://a.test" }',
      {},
      ['default', 'http://a.test/u/', '${a}/u/${unique}'],
    ],
    ['', 'url: /jobs', { url: 'http://b.test' }, ['default', 'http://b.test', '/jobs']],
    [one, '', {}, ['staging', 'https://staging.test/app/', 'https://staging.test/app/']],
    [one, 'url: http://a.test/', {}, ['default', 'http://a.test/', 'http://a.test/']],
    [two, 'url: /jobs', {}, ['default', 'http://local.test', '/jobs']],
    [two, 'url: /jobs\ntarget: default', { target: 'staging' }, ['staging', 'https://staging.test', '/jobs']],
    [
      two,
      'url: http://a.test/jobs?q=1',
      { target: 'staging' },
      ['staging', 'https://staging.test', 'https://staging.test/jobs?q=1'],
    ],
    [
      two,
      'url: http://a.test/jobs\ntarget: staging',
      { url: 'http://b.test:81' },
      ['staging', 'http://b.test:81', 'http://b.test:81/jobs'],
    ],
  ])('case %#', async (settings, head, flags, expected) => {
    const [{ target, url }] = (await load(files(settings, head), flags)).tests;
    expect([target.name, target.url, url]).toEqual(expected);
  });

  it('lends the default target to a test with only a URL', async () => {
    const [{ target }] = (await load(files(two, 'url: http://a.test/'))).tests;
    expect(target).toMatchObject({ url: 'http://a.test/', locale: 'de-DE', viewportWidth: 1280 });
  });

  it.each([
    ['', 'url: /jobs', {}, 'no address to start from'],
    ['', 'url: localhost:3000', {}, 'must start with http://'],
    ['', 'url: http://${unique}.test/', {}, 'known before the run'],
    [two, 'target: stagign', {}, 'did you mean "staging"?'],
    [two, '', { target: 'x' }, '--target:1:1: unknown target "x"'],
    [two, '', { url: 'ftp://a.test' }, '--url:1:1:'],
  ])('refusal %#', async (settings, head, flags, cause) => {
    expect(await problemsOf(files(settings, head), flags)).toEqual(containing(cause));
  });
});

describe('skills', () => {
  const signIn =
    'inputs: { user:, password: "${secret.PW}" }\nvars: { hi: "Hi ${user}" }\noutputs: [id]\nsteps:\n- { read: "${hi}", as: id }';
  const env = { PW: 'hunter2' };

  it('bundles a skill from a folder above, with its secrets and outputs', async () => {
    const files = {
      'skills/sign-in.skill.yaml': signIn,
      'x/y/a.qa.yaml': test('', 'use: sign-in\n  with: { user: ada }\n- see: ${id}'),
    };
    const bundle = await load(files, { env });
    expect(bundle.skills['sign-in']).toMatchObject({
      requiredInputs: ['user'],
      variables: [{ name: 'password' }, { name: 'hi' }],
      outputs: ['id'],
    });
    expect(bundle.tests[0].secretNames).toEqual(['PW']);
    expect(bundle.tests[0].steps[0]).toMatchObject({
      text: 'use: sign-in, with: { user: ada }',
      body: { value: { skill: 'sign-in', inputs: [{ name: 'user', value: 'ada' }] } },
    });
    expect(JSON.stringify(bundle)).not.toContain('hunter2');
  });

  it('checks names, inputs and scopes', async () => {
    const files = {
      'sign-in.skill.yaml': signIn,
      ...withSteps('- use: sign-in\n  with: { usr: ada }\n- see: ${hi}\n- use: signin'),
    };
    expect(await problemsOf(files, { env })).toEqual(
      containing(
        '3:3: skill "sign-in" needs the input "user"',
        '4:11: skill "sign-in" has no input "usr"',
        '5:8: unknown variable "hi"',
        'did you mean "sign-in"?',
      ),
    );
    const leaky = {
      's.skill.yaml': 'outputs: [b]\nsteps:\n- see: ${a}',
      'a.qa.yaml': test('vars: { a: x }', 'use: s'),
    };
    expect(await problemsOf(leaky)).toEqual(
      containing('s.skill.yaml:1:11: unknown variable "b"', 's.skill.yaml:3:8: unknown variable "a"'),
    );
  });

  it('refuses recursion', async () => {
    const files = { 'p.skill.yaml': 'steps: [use: q]', 'q.skill.yaml': 'steps: [use: p]', ...withSteps('- use: p') };
    expect(await problemsOf(files)).toEqual(['q.skill.yaml:1:14: skill "p" uses itself: p > q > p']);
  });

  it('refuses two files with one name', async () => {
    const pair = (folder) => ({
      [`${folder}/s.skill.yaml`]: 'steps: [back]',
      [`${folder}/a.qa.yaml`]: test('', 'use: s'),
    });
    expect(await problemsOf({ ...pair('x'), ...pair('y') })).toEqual(containing('x/s.skill.yaml and y/s.skill.yaml'));
  });

  const chain = (length, uses) =>
    Object.fromEntries(
      Array.from({ length }, (_, n) => [
        `s${n}.skill.yaml`,
        `steps: [${Array(uses).fill(n + 1 < length ? `use: s${n + 1}` : 'back')}]`,
      ]),
    );

  it('limits depth, in whichever order skills are first met', async () => {
    expect(await problemsOf({ ...chain(10, 1), ...withSteps('- use: s0') })).toEqual([]);
    expect(await problemsOf({ ...chain(11, 1), ...withSteps('- use: s0') })).toEqual(containing('more than 10 deep'));
    expect(await problemsOf({ ...chain(11, 1), ...withSteps('- use: s5\n- use: s0') })).toEqual(
      containing('more than 10 deep'),
    );
  });

  it('limits steps without expanding them', async () => {
    expect(await problemsOf(withSteps('- back\n'.repeat(2000)))).toEqual([]);
    expect(await problemsOf(withSteps('- back\n'.repeat(2005)))).toEqual(
      containing(':2003:3: there are more than 2000 steps'),
    );
    expect((await problemsOf({ ...chain(9, 100), ...withSteps('- use: s0') }))[0]).toContain('more than 2000 steps');
  });
});

describe('secrets and files', () => {
  it('needs only the secrets of selected tests', async () => {
    const files = { 'a.qa.yaml': test('', 'type: ${secret.PW}'), 'b.qa.yaml': test() };
    expect(await problemsOf(files)).toEqual(containing('a.qa.yaml:4:9: the secret PW is not set'));
    expect(await problemsOf(files, { env: { PW: '' } })).toEqual(containing('the secret PW is empty'));
    expect(await problemsOf(files, { filter: { name: 'b' } })).toEqual([]);
  });

  it('stores files under their path from the working folder', async () => {
    const bundle = await load({
      'x/a.qa.yaml': test('files: [notes]', '{ upload: ../cv.PDF, into: CV }'),
      'cv.PDF': 'cv',
      'x/notes': 'n',
    });
    expect(bundle.files).toEqual({ 'cv.PDF': artifactKey('cv', 'pdf'), 'x/notes': artifactKey('n', 'bin') });
    expect(bundle.tests[0].steps[0].body.value.value).toBe('cv.PDF');
  });

  it('refuses a missing, oversized or variable file', async () => {
    const steps = ['no.pdf', 'big', '"${unique}"'].map((file) => `- { upload: ${file}, into: CV }`).join('\n');
    const problems = await problemsOf({ ...withSteps(steps), big: Buffer.alloc(50 * 1024 * 1024 + 1) });
    expect(problems).toEqual(containing('3:13: the file no.pdf does not exist', 'limit of 50 MB', 'cannot hold ${'));
  });
});
