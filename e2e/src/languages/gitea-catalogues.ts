// Gitea keeps its translations in INI files inside its program. They become JSON with the same keys and texts.
import { execFile } from 'node:child_process';
import { chown, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { install } from '../real-apps/install.ts';

const nobody = 65534;

function messagesIn(ini: string): Record<string, string> {
  const messages: Record<string, string> = {};
  let section = '';
  for (const line of ini.split('\n').map((one) => one.trim())) {
    const [, key, text = ''] = /^([^;#=[][^=]*?)\s*=\s*(.*)$/.exec(line) ?? [];
    if (line.startsWith('[')) section = `${line.slice(1, -1)}.`;
    else if (key) messages[section + key] = text.replace(/^`(.*)`$|^"([^"]*)"$/, '$1$2');
  }
  return messages;
}

export async function convertGiteaCatalogues(version: string, into: string): Promise<void> {
  const gitea = join(await install('conda', 'gitea', version), 'bin/gitea');
  const cwd = await mkdtemp(join(tmpdir(), 'qa-gitea-texts-'));
  // Gitea refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: nobody, gid: nobody } : {};
  if (user.uid) await chown(cwd, nobody, nobody);
  const args = ['--work-path', cwd, 'embedded', 'extract', '--destination', cwd, 'options/locale/**'];
  await promisify(execFile)(gitea, args, { cwd, ...user, env: { HOME: cwd, USER: 'git', PATH: '/usr/bin:/bin' } });
  await mkdir(into, { recursive: true });
  for (const name of await readdir(join(cwd, 'options/locale'))) {
    const [, locale] = /^locale_(.+)\.ini$/.exec(name) ?? [];
    if (!locale) continue;
    const messages = messagesIn(await readFile(join(cwd, 'options/locale', name), 'utf8'));
    await writeFile(join(into, `${locale}.json`), JSON.stringify(messages, null, 2));
  }
  await rm(cwd, { recursive: true });
}
