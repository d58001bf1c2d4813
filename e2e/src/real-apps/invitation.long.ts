import { expect, onTestFinished, test } from 'vitest';
import { startMailpit } from '../harness/mailpit.ts';
import { Project } from '../harness/project.ts';
import { startGitea } from './apps/gitea.ts';
import { callApi } from './server-process.ts';

const signIn = `
inputs: [user]
steps:
  - open: /user/login
  - { type: "\${user}", into: Username or Email Address }
  - { type: "\${secret.PASSWORD}", into: Password }
  - { press: Enter, into: Password }
  - see-url: /
`;

const invite = `
vars: { org: "org\${unique}" }
setup:
  - request: POST /api/v1/orgs
    headers: { Authorization: "Basic \${secret.BASIC}" }
    json: { username: "\${org}" }
steps:
  - person: Ada
  - { use: sign-in, with: { user: ada } }
  - open: /org/\${org}/teams/owners
  - { type: "new\${unique}@example.com", into: Search users… }
  - tap: Add Team Member
  - see: Pending Invitations
  - person: Bob
  - { email: "new\${unique}@example.com", subject: invited you, follow: /org/invite/, timeout: 20s }
  - { type: "bob\${unique}", into: Username }
  - { type: "new\${unique}@example.com", into: Email Address }
  - { type: "\${secret.PASSWORD}", into: Password }
  - { type: "\${secret.PASSWORD}", into: Confirm Password }
  - tap: Register Account
  - tap: Join
  - person: Ada
  - open: /org/\${org}/members
  - see: bob\${unique}
`;

test('on Gitea, an invitation by email passes, and fails when the mail is not sent', async () => {
  const [mail, elsewhere] = [await startMailpit(), await startMailpit()];
  onTestFinished(mail.stop);
  onTestFinished(elsewhere.stop);
  const project = new Project({ 'sign-in.skill.yaml': signIn, 'invite.qa.yaml': invite });
  project.env = { PASSWORD: 'correct-horse', BASIC: btoa('ada:correct-horse') };

  async function runWithMailTo(smtpPort: number, runs: number) {
    const mailer = `[mailer]\nENABLED = true\nPROTOCOL = smtp\nSMTP_ADDR = 127.0.0.1\nSMTP_PORT = ${smtpPort}\nFROM = gitea@example.com\n`;
    const gitea = await startGitea('1.25', mailer);
    onTestFinished(gitea.stop);
    const url = `http://127.0.0.1:${gitea.port}`;
    project.write({
      'qa-agent.yaml': `timeout: 20s\ntargets: { default: { url: "${url}", mailbox: { url: "${mail.url}" } } }`,
    });
    const results = [];
    for (let run = 0; run < runs; run++) results.push(await project.run());
    const get = async (path: string) =>
      JSON.parse(
        await callApi('GET', `${url}/api/v1/${path}`, undefined, { authorization: `Basic ${project.env.BASIC}` }),
      );
    const members = await Promise.all((await get('orgs')).map(({ name }) => get(`orgs/${name}/members`)));
    return { results, members: members.map(({ length }) => length) };
  }

  const healthy = await runWithMailTo(mail.smtpPort, 2);
  expect(healthy.results.map(({ verdict, reason }) => verdict + reason)).toEqual(['passed', 'passed']);
  expect(healthy.members).toEqual([2, 2]);

  const broken = await runWithMailTo(elsewhere.smtpPort, 1);
  expect(broken.results[0]).toMatchObject({ verdict: 'failed', reason: expect.stringContaining('no email titled') });
});
