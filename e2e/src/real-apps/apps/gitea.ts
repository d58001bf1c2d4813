import { execFile } from 'node:child_process';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import getPort from 'get-port';
import { install } from '../install.ts';
import type { Server } from '../real-app.ts';
import { callApi, startServer } from '../server-process.ts';
import { copyDatabase, readDatabase } from '../sqlite.ts';

const queries = [
  `select 'repository/' || name, description || iif(is_private, ' private', '') || iif(num_stars, ' starred', '')
    from repository`,
  `select 'issue/' || name, iif(is_closed, 'closed', 'open') from issue`,
  `select 'comment/' || c.content, i.name from comment c join issue i on i.id = issue_id where c.type = 0`,
  `select 'label/' || name, description from label`,
  `select 'labelled/' || i.name, l.name from issue_label join issue i on i.id = issue_id join label l on l.id = label_id`,
  `select 'user/' || name, coalesce(full_name, '') from user`,
];
const nobody = 65534;

const settingsFor = (folder: string, port: number): string => `
WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
PUBLIC_URL_DETECTION = auto
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = ${folder}/gitea.db
SQLITE_TIMEOUT = 60000
[repository]
ROOT = ${folder}/repositories
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[indexer]
ISSUE_INDEXER_TYPE = db
[cache]
ITEM_TTL = -1
[actions]
ENABLED = false
; A form that is filled with a sample address must not make it call that.
[migrations]
ALLOWED_DOMAINS = localhost
[webhook]
ALLOWED_HOST_LIST = loopback
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
`;

/** "ada", with the password "correct-horse", owns the repository "notes", which has two issues and a label. */
export async function startGitea(version: string, moreSettings = ''): Promise<Server> {
  const programs = join(await install('conda', 'gitea', version), 'bin');
  const cwd = await mkdtemp(join(tmpdir(), 'qa-gitea-'));
  const port = await getPort({ host: '127.0.0.1' });
  const settings = join(cwd, 'app.ini');
  await writeFile(settings, settingsFor(cwd, port) + moreSettings);
  // Gitea refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: nobody, gid: nobody } : {};
  if (user.uid) await promisify(execFile)('chown', ['-R', `${nobody}:${nobody}`, cwd]);
  const options = { cwd, ...user, env: { PATH: `${programs}:/usr/bin:/bin`, HOME: cwd, USER: 'git' } };
  const gitea = join(programs, 'gitea');
  const api = `http://127.0.0.1:${port}/api/v1`;
  const stop = await startServer([gitea, 'web', '--config', settings], `${api}/version`, options);

  const account = '--username ada --password correct-horse --email ada@example.com --must-change-password=false';
  await promisify(execFile)(gitea, ['admin', 'user', 'create', '--config', settings, ...account.split(' ')], options);
  const post = (path: string, json: object): Promise<string> =>
    callApi('POST', api + path, json, { authorization: `Basic ${btoa('ada:correct-horse')}` });
  await post('/user/repos', { name: 'notes', auto_init: true, readme: 'Default' });
  await post('/repos/ada/notes/labels', { name: 'urgent', color: '#ee0701' });
  for (const title of ['Printer is jammed', 'Coffee is cold']) await post('/repos/ada/notes/issues', { title });

  const [live, fresh, owned] = [join(cwd, 'gitea.db'), join(cwd, 'fresh.db'), join(cwd, 'repositories/ada')];
  await copyDatabase(live, fresh);
  async function reset(): Promise<void> {
    await copyDatabase(fresh, live);
    for (const name of await readdir(owned)) if (name !== 'notes.git') await rm(join(owned, name), { recursive: true });
  }
  return { port, stop, reset, stored: () => readDatabase(live, queries) };
}
