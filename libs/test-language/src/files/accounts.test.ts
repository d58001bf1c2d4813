import { expect, it } from 'vitest';
import { loadSettings } from './index.ts';
import { load, problemsOf, writeProject } from './testing/sample-project.ts';

const settings = `targets: { default: { url: "http://localhost:3000" } }
variants: { personas: { boss: { account: admin }, staff: { account: member } } }
accounts:
  admin: { pool: { root: { vars: { user: root } } } }
  member:
    pool:
      ada: { vars: { user: 007, password: "\${secret.ADA}", phone: "1" } }
      bob: { vars: { user: bob, password: "\${secret.ADA}" } }
    reset:
      - { request: post /reset, json: { user: "\${account.user}", hard: true, by: "\${env.WHO:-qa}" } }
`;
const env = { ADA: 'set' };
const files = (test) => ({ 'qa-agent.yaml': settings, 'a.qa.yaml': test });

it('reads pools, with text as typed and JSON with its types', async () => {
  const { accounts } = await loadSettings({ folder: await writeProject(files('')), env });
  expect(accounts[1]).toMatchObject({
    accounts: [{ name: 'ada', vars: { user: '007' } }, { name: 'bob' }],
    reset: [{ method: 'POST', url: '/reset', body: '{"user":"${account.user}","hard":true,"by":"qa"}' }],
  });
});

it("gives each persona its own pool, and names no account's secrets", async () => {
  const test = 'matrix: { persona: [boss, staff] }\nlocks: [Billing, billing]\nsteps:\n  - see: ${account.user}';
  expect((await load(files(test), { env })).tests).toMatchObject([
    { target: { account: 'admin', locks: ['billing'] } },
    { target: { account: 'member' }, secretNames: [] },
  ]);
});

it.each([
  ['account: membr\nsteps: [back]', env, '1:10: "accounts" in qa-agent.yaml has no persona "membr"'],
  ['account: member\nsteps:\n  - see: ${account.phone}', env, 'unknown variable "account.phone"'],
  ['steps:\n  - see: ${account.user}', env, 'only a test with "account: PERSONA"'],
  ['account: member\nsteps: [back]', {}, 'the secret ADA is not set'],
  ['locks: "${unique}"\nsteps: [back]', env, 'locks are taken before the test starts'],
  ['steps:\n  - fetch-code: /mail\n    as: code', env, 'must be a method and a URL'],
])('refuses %j', async (test, env, problem) => {
  expect(await problemsOf(files(test), { env })).toEqual([expect.stringContaining(problem)]);
});

it('refuses a reset that some account cannot fill in', async () => {
  const broken = { ...files('steps: [back]'), 'qa-agent.yaml': settings.replace('account.user', 'account.phone') };
  expect(await problemsOf(broken)).toEqual([expect.stringContaining('not every account has ${account.phone}')]);
});
