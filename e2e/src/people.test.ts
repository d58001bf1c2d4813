import { beforeAll, describe, expect, test } from 'vitest';
import { type MailServer, mailpitProgram, startMailpit } from './harness/mailpit.ts';
import { Project, stepsYaml } from './harness/project.ts';
import { serve } from './harness/site.ts';

const token = 'Zk3q9XbT71mPw5Ls';

describe.skipIf(!mailpitProgram)('two people and a mailbox', () => {
  let mail: MailServer;
  beforeAll(async () => {
    mail = await startMailpit();
    return mail.stop;
  });

  async function team() {
    const app = { members: [] as string[], to: 'bob@example.com', link: 'Accept the invitation' };
    const userOf = (cookie = '') => /user=(\w+)/.exec(cookie)?.[1];
    const site = await serve({
      '/': ({ headers }) =>
        userOf(headers.cookie)
          ? `<h1>Hello ${userOf(headers.cookie)}</h1><p>Members: ${app.members.join() || 'none'}</p>
             <button onclick="fetch('/invite',{method:'POST'}).then(()=>$('h1').append(', invited'))">Invite</button>`
          : `<input aria-label=Name><button onclick="document.cookie='user='+$('input').value;location.reload()">Sign in</button>`,
      '/invite': async () => {
        const html = `<p>Ada invited you. Your code is 482913.</p><a href="${site.url}/help">Help</a>
          <a href="${site.url}/join?t=${token}&amp;x=1"><b>${app.link}</b></a>`;
        await mail.send({ to: app.to, subject: 'Join the team', html });
        return '';
      },
      '/join': ({ headers, url }) => {
        if (url === `/join?t=${token}&x=1`) app.members = [userOf(headers.cookie) ?? 'nobody'];
        return `<h1>Welcome</h1><input aria-label=Code oninput="hit(value)">`;
      },
    });
    const signIn = (name: string) => [`person: ${name}`, `{ type: ${name}, into: Name }`, 'tap: Sign in'];
    const project = new Project({
      'qa-agent.yaml': `targets: { default: { url: "${site.url}", mailbox: { url: "${mail.url}" } } }`,
      'invite.qa.yaml': stepsYaml([
        ...signIn('ada'),
        ...signIn('bob'),
        'person: Ada',
        'see: Hello ada',
        'tap: Invite',
        'person: bob',
        '{ email: Bob@example.com, subject: join, follow: Accept, as: code, timeout: 1s }',
        '{ type: "${code}", into: Code }',
        'person: ada',
        'open: /',
        'see: "Members: bob"',
      ]),
    });
    return { app, site, project };
  }

  test('one invites and the other accepts, and no earlier or other mail stands in for the invitation', async () => {
    const { app, site, project } = await team();
    expect(await project.run()).toMatchObject({ verdict: 'passed', reason: '' });
    expect(site.hits.at(-1)).toBe('482913');
    const stored = Object.values(project.read('.qa-agent')).join();
    expect([stored.includes(token), stored.includes('482913')]).toEqual([false, false]);

    app.to = 'jimbob@example.com';
    expect(await project.run()).toMatchObject({
      verdict: 'failed',
      reason: expect.stringContaining('no email titled "join" came to Bob@example.com'),
    });
  });

  test('a mailbox that is down says nothing about the app', async () => {
    const { url } = await serve({ '/': 'Hello' });
    const project = new Project({
      'qa-agent.yaml': `targets: { default: { url: "${url}", mailbox: { url: "${url}" } } }`,
      'mail.qa.yaml': stepsYaml(['email: bob@example.com']),
    });
    expect(await project.run()).toMatchObject({
      verdict: 'inconclusive',
      reason: expect.stringContaining('could not be read: it answered 404'),
    });
  });
});
