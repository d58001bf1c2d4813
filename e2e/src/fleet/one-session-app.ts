// A notebook behind a sign-in with one-time codes. Each account has one session, and each code works once.
import { randomInt, randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { Secret, TOTP } from 'otpauth';
import { stepsYaml } from '../harness/project.ts';
import { serve } from '../harness/site.ts';

interface User {
  password: string;
  totp: TOTP;
  usedCodes: Set<string>;
  /** The code that was last sent, and the one that the mailbox shows so far. */
  sent?: string;
  delivered?: string;
  session?: string;
  notes: number;
}

export interface OneSessionApp {
  url: string;
  /** Each time that two tests met: a sign-in to an account that was in use, or two edits of the banner. */
  collisions: string[];
  signIns: string[];
  resets: string[];
  /** Every code that was accepted. */
  codes: string[];
  mostSessions: number;
  refusesResets: boolean;
  secrets: Record<string, string>;
  /** qa-agent.yaml and the skills that sign in. */
  files: Record<string, string>;
}

const resetKey = 'reset-key-0451';

function projectFiles(url: string, names: string[]): Record<string, string> {
  const pool = names.map(
    (name) =>
      `      ${name}: { vars: { user: ${name}, password: "\${secret.${name}_PW}", key: "\${secret.${name}_KEY}" } }`,
  );
  return {
    'qa-agent.yaml': `timeout: 60s
targets:
  default: { url: "${url}" }
accounts:
  member:
    pool:
${pool.join('\n')}
    reset:
      - request: POST /reset
        headers: { Authorization: "Bearer \${secret.RESET_KEY}" }
        json: { user: "\${account.user}" }
`,
    'sign-in.skill.yaml': `inputs: [user, secret]
steps:
  - { type: "\${user}", into: User }
  - { type: "\${secret}", into: Password or code }
  - tap: Sign in
  - see: Hello \${user}
`,
  };
}

export async function serveOneSessionApp(names: string[]): Promise<OneSessionApp> {
  const newUser = (): User => ({
    password: `pw-${randomUUID()}`,
    totp: new TOTP({ secret: new Secret(), period: 5, digits: 8 }),
    usedCodes: new Set(),
    notes: 0,
  });
  const users = new Map(names.map((name) => [name, newUser()]));
  const userOf = ({ headers }: IncomingMessage): [string, User] | undefined =>
    [...users].find(([, { session }]) => session && headers.cookie === `session=${session}`);
  const asked = ({ url = '' }: IncomingMessage): User | undefined => users.get(url.split('?user=')[1] ?? '');
  const goHome = (response: ServerResponse): void => void response.writeHead(303, { location: '/' }).end();
  let editor: string | undefined;

  function admits(user: User, given: string): boolean {
    if (given === user.password) return true;
    // A wide window, since the tests must not depend on speed.
    const isRight = given === user.sent || user.totp.validate({ token: given, window: 60 }) !== null;
    if (!isRight || user.usedCodes.has(given)) return false;
    user.usedCodes.add(given);
    app.codes.push(given);
    return true;
  }

  const site = await serve({
    '/': (request) => {
      const [name, user] = userOf(request) ?? [];
      const action = (path: string, label: string): string =>
        `<form method=post action=${path}><button>${label}</button></form>`;
      return user
        ? `<h1>Hello ${name}</h1><p>${user.notes} notes</p><p>The banner is ${editor ? 'open' : 'closed'}</p>
           ${action('/note', 'Add a note')}${action('/banner', editor === name ? 'Close the banner' : 'Open the banner')}`
        : `<form method=post action=/sign-in><label>User <input name=user></label>
           <label>Password or code <input name=given></label><button>Sign in</button></form>`;
    },
    '/sign-in': async (request, response) => {
      const { user: name = '', given = '' } = Object.fromEntries(new URLSearchParams(await text(request)));
      const user = users.get(name);
      if (!user || !admits(user, given)) return '<h1>Refused</h1>';
      if (user.session) app.collisions.push(`${name} was signed in already`);
      user.session = randomUUID();
      app.signIns.push(name);
      app.mostSessions = Math.max(app.mostSessions, [...users.values()].filter(({ session }) => session).length);
      return goHome(response.setHeader('set-cookie', `session=${user.session}`));
    },
    '/note': (request, response) => {
      const [, user] = userOf(request) ?? [];
      if (user) user.notes += 1;
      goHome(response);
    },
    '/banner': (request, response) => {
      const [name] = userOf(request) ?? [];
      if (editor && editor !== name) app.collisions.push('two accounts had the banner open');
      editor = editor === name ? undefined : name;
      goHome(response);
    },
    '/send-code': (request, response) => {
      const user = asked(request);
      if (user) user.sent = String(randomInt(100_000, 1_000_000));
      response.end();
    },
    // Mail is slow: the first look after a code is sent still shows the one before.
    '/mailbox': (request, response) => {
      const user = asked(request);
      const messages = user?.delivered
        ? [{ body: `<p style="color:#123456">Your code is ${user.delivered}.</p>` }]
        : [];
      if (user) user.delivered = user.sent;
      response.end(JSON.stringify({ messages }));
    },
    '/reset': async (request, response) => {
      const { user: name } = JSON.parse(await text(request));
      const user = users.get(name);
      if (app.refusesResets || !user || request.headers.authorization !== `Bearer ${resetKey}`)
        return void response.writeHead(503).end();
      Object.assign(user, { session: undefined, notes: 0 });
      app.resets.push(name);
      return void response.end();
    },
  });
  const secrets = [...users].flatMap(([name, { password, totp }]) => [
    [`${name}_PW`, password],
    [`${name}_KEY`, totp.toString()],
  ]);
  const app: OneSessionApp = {
    url: site.url,
    collisions: [],
    signIns: [],
    resets: [],
    codes: [],
    mostSessions: 0,
    refusesResets: false,
    secrets: { ...Object.fromEntries(secrets), RESET_KEY: resetKey },
    files: projectFiles(site.url, names),
  };
  return app;
}

const signInSteps = {
  password: ['{ use: sign-in, with: { user: "${who}", secret: "${account.password}" } }'],
  totp: ['{ totp: "${account.key}", as: code }', '{ use: sign-in, with: { user: "${who}", secret: "${code}" } }'],
  mail: [
    'request: POST /send-code?user=${who}',
    '{ fetch-code: "GET /mailbox?user=${who}", path: messages.0.body, as: code }',
    '{ use: sign-in, with: { user: "${who}", secret: "${code}" } }',
  ],
};

/** It passes only with an account that is clean, and its own throughout. */
export function noteTest(way: keyof typeof signInSteps, editsBanner = false): string {
  const banner = ['see: The banner is closed', 'tap: Open the banner', 'tap: Close the banner'];
  const steps = [
    ...signInSteps[way],
    'see: 0 notes',
    'tap: Add a note',
    ...(editsBanner ? banner : []),
    'see: 1 notes',
  ];
  const top = `account: member\n${editsBanner ? 'locks: [banner]\n' : ''}vars: { who: "\${account.user}" }`;
  return `${top}\n${stepsYaml(steps)}`;
}
